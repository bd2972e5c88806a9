// The texts of the share dialog.
import { bilingual } from "./language.ts";

export const shareTexts = bilingual(
  {
    title: "Share",
    nothingYet: "There is no picture to share yet. Fix the input first.",
    preview: "Preview",
    from: "Opens at",
    until: "Plays until",
    momentHint: "start, end, 3s or a step number",
    panels: "Panels",
    panelNames: {
      controls: "Controls",
      narration: "Narration",
      queue: "Queue",
      table: "Table",
      code: "Code",
      input: "Input",
    },
    playback: "Playback",
    autoplay: "Autoplay",
    loop: "Loop",
    theme: "Theme",
    themes: { light: "Light", dark: "Dark", auto: "The reader's" },
    platform: "Where do you write?",
    anywhere: "Anywhere",
    advice: {
      anywhere: "The link opens this exact step, or the start of a range or loop.",
      Tistory: "Switch the editor to HTML mode and paste the iframe.",
      Velog:
        "Velog strips scripts and most iframes. Save a PNG or GIF, upload it, and put its address in the Markdown.",
      Naver:
        "Naver Blog strips scripts and iframes. Save a PNG or GIF, upload it, and add the link.",
      Notion:
        "Type /embed and paste the embed address, or upload a GIF: it stays under the free plan's 5 MiB.",
      GitHub:
        "READMEs strip scripts and iframes. Commit a PNG or GIF beside the README and paste the Markdown.",
      Docusaurus: "Paste the MDX into a page.",
      mdBook: "Paste the element into a chapter. Its arrow keys will not turn the page.",
      "reveal.js":
        "Paste the iframe into a slide. It plays when the slide starts, unless it opens at a later step without autoplay.",
    },
    kind: "What to copy",
    kinds: {
      link: "Link",
      address: "Embed address",
      element: "Element",
      iframe: "iframe",
      markdown: "Markdown",
      mdx: "MDX",
    },
    base: "Site address",
    local:
      "This address works only on this computer, so your readers cannot reach it. Publish dist/ (GitHub Pages will do) and put its address here, or use a picture.",
    badBase: "That is not a web address. It should begin with https://.",
    save: "Save as a file",
    files: {
      png: "PNG",
      svg: "SVG",
      gif: "GIF",
      zip: "Each second (ZIP)",
      sheet: "Each second (one sheet)",
      html: "Offline HTML",
    },
    saveHint:
      "PNG and SVG show the preview's step. A GIF shows the whole search, or the range typed above. Pictures leave out the queue, the table and the code.",
    onlyStart: "This step has only the start.",
    showFinished: "Go to the finished picture",
    saving: "Saving",
    cancel: "Cancel",
    failed: "The file could not be made.",
  },
  {
    title: "공유",
    nothingYet: "아직 공유할 그림이 없습니다. 입력을 먼저 고쳐 주세요.",
    preview: "미리 보기",
    from: "시작 단계",
    until: "끝 단계",
    momentHint: "start, end, 3s 또는 단계 번호",
    panels: "패널",
    panelNames: {
      controls: "조작",
      narration: "설명",
      queue: "큐",
      table: "표",
      code: "코드",
      input: "입력",
    },
    playback: "재생",
    autoplay: "자동 재생",
    loop: "반복",
    theme: "테마",
    themes: { light: "밝게", dark: "어둡게", auto: "독자 설정대로" },
    platform: "어디에 쓰시나요?",
    anywhere: "어디든",
    advice: {
      anywhere:
        "링크를 열면 바로 이 단계가 나옵니다. 구간이나 반복을 정했다면 그 처음부터 나옵니다.",
      Tistory: "편집기를 HTML 모드로 바꾸고 iframe을 붙여 넣으세요.",
      Velog:
        "벨로그는 스크립트와 대부분의 iframe을 지웁니다. PNG나 GIF를 저장해 올린 뒤, 그 주소를 Markdown에 넣으세요.",
      Naver:
        "네이버 블로그는 스크립트와 iframe을 지웁니다. PNG나 GIF를 저장해 올리고 링크를 덧붙이세요.",
      Notion:
        "/embed를 입력하고 임베드 주소를 붙여 넣거나 GIF를 올리세요. GIF는 무료 요금제의 5 MiB를 넘지 않습니다.",
      GitHub:
        "README는 스크립트와 iframe을 지웁니다. PNG나 GIF를 README 옆에 커밋하고 Markdown을 붙여 넣으세요.",
      Docusaurus: "MDX를 문서에 붙여 넣으세요.",
      mdBook:
        "엘리먼트를 본문에 붙여 넣으세요. 그림에서 화살표 키를 눌러도 페이지가 넘어가지 않습니다.",
      "reveal.js":
        "iframe을 슬라이드에 붙여 넣으세요. 슬라이드가 시작되면 재생됩니다. 중간 단계에서 시작한다면 자동 재생을 켜세요.",
    },
    kind: "복사할 것",
    kinds: {
      link: "링크",
      address: "임베드 주소",
      element: "엘리먼트",
      iframe: "iframe",
      markdown: "Markdown",
      mdx: "MDX",
    },
    base: "사이트 주소",
    local:
      "이 주소는 이 컴퓨터에서만 열려서 독자는 볼 수 없습니다. dist/를 GitHub Pages 같은 곳에 올리고 그 주소를 적거나, 그림 파일을 쓰세요.",
    badBase: "웹 주소가 아닙니다. https://로 시작해야 합니다.",
    save: "파일로 저장",
    files: {
      png: "PNG",
      svg: "SVG",
      gif: "GIF",
      zip: "초마다 한 장 (ZIP)",
      sheet: "초마다 한 장 (모아 보기)",
      html: "오프라인 HTML",
    },
    saveHint:
      "PNG와 SVG는 미리 보기의 단계를 담습니다. GIF는 탐색 전체를, 위에 구간을 적었다면 그 구간을 담습니다. 그림 파일에 큐·표·코드는 들어가지 않습니다.",
    onlyStart: "이 단계에는 출발점뿐입니다.",
    showFinished: "완성된 그림으로",
    saving: "저장 중",
    cancel: "취소",
    failed: "파일을 만들지 못했습니다.",
  },
);
