// The texts of the site around the figure.
import { bilingual } from "./language.ts";

export const siteTexts = bilingual(
  {
    name: "Hide and Seek",
    title: "Hide and Seek: watch BFS, one step at a time",
    otherLanguage: "한국어",
    tutorial: "Tutorial",
    theme: "Switch between light and dark",
  },
  {
    name: "숨바꼭질",
    title: "숨바꼭질: 한 단계씩 보는 BFS",
    otherLanguage: "EN",
    tutorial: "튜토리얼",
    theme: "밝은 화면과 어두운 화면 바꾸기",
  },
);
