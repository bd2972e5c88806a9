//! The named problems. Each is one entry of data; docs/custom-problems.md shows how to add one.

use super::definition::{Definition, Prints, Wording};

const HIDE_AND_SEEK: Definition = Definition {
    id: "",
    title: Wording { ko: "", en: "" },
    statement: Wording { ko: "", en: "" },
    fields: &[("N", "0", "100000"), ("K", "0", "100000")],
    sample: "5 17",
    start: "N",
    target: "K",
    board: ("0", "100000"),
    moves: "x-1, x+1, 2x",
    prints: Prints::Time,
    unreachable: "not found",
};

pub(super) const CUSTOM: Definition = Definition {
    id: "custom",
    title: Wording { ko: "직접 만들기", en: "Your own moves" },
    statement: Wording {
        ko: "정해 둔 이동만으로 N에서 K까지 가는 가장 빠른 시간을 구합니다. 갈 수 없으면 -1입니다.",
        en: "Find the least time from N to K with the given moves, or -1 if there is no way.",
    },
    unreachable: "-1",
    ..HIDE_AND_SEEK
};

pub const PRESETS: &[Definition] = &[
    Definition {
        id: "1697",
        title: Wording { ko: "가장 빠른 시간", en: "Least time" },
        statement: Wording {
            ko: "술래는 N에, 숨은 사람은 K에 있습니다. 술래는 1초에 한 번 x−1, x+1, 2x 중 한 곳으로 갑니다. 가장 빨리 찾으면 몇 초일까요?",
            en: "The seeker is at N and the hider at K. Each second the seeker goes to x−1, x+1 or 2x. How soon can they meet?",
        },
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "12851",
        title: Wording { ko: "방법의 수", en: "Count the ways" },
        statement: Wording {
            ko: "1초에 한 번 x−1, x+1, 2x 중 한 곳으로 갑니다. N에서 K까지 가장 빠른 시간과, 그 시간에 닿는 방법의 수를 구합니다.",
            en: "Each second you go to x−1, x+1 or 2x. Find the least time from N to K, and how many sequences of moves take that long.",
        },
        prints: Prints::TimeAndWays,
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "13549",
        title: Wording { ko: "0초 순간이동", en: "Free teleport" },
        statement: Wording {
            ko: "x−1, x+1로 걷는 데는 1초, 2x로 순간이동하는 데는 0초가 걸립니다. N에서 K까지 가장 빠른 시간을 구합니다.",
            en: "Walking to x−1 or x+1 takes a second, but teleporting to 2x takes no time. Find the least time from N to K.",
        },
        moves: "x-1, x+1, 2x:0",
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "13913",
        title: Wording { ko: "경로", en: "The route" },
        statement: Wording {
            ko: "1초에 한 번 x−1, x+1, 2x 중 한 곳으로 갑니다. N에서 K까지 가장 빠른 시간과, 그때 지나는 위치를 차례로 구합니다.",
            en: "Each second you go to x−1, x+1 or 2x. Find the least time from N to K, and the positions along one such route.",
        },
        prints: Prints::TimeAndRoute,
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "1463",
        title: Wording { ko: "1로 만들기", en: "Down to one" },
        statement: Wording {
            ko: "나누어떨어질 때 3이나 2로 나누거나, 1을 뺄 수 있습니다. N을 1로 만들려면 최소 몇 번이 필요할까요?",
            en: "You may divide by 3 or 2 when it is exact, or subtract 1. How few moves turn N into 1?",
        },
        fields: &[("N", "1", "1000000")],
        sample: "10",
        target: "1",
        board: ("1", "N"),
        moves: "x/3, x/2, x-1",
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "5014",
        title: Wording { ko: "엘리베이터", en: "The lift" },
        statement: Wording {
            ko: "F층 건물의 엘리베이터에는 U층 올라가는 버튼과 D층 내려가는 버튼뿐입니다. S층에서 G층까지 최소 몇 번 눌러야 할까요?",
            en: "A lift in a building of F floors has two buttons: U floors up and D floors down. How few presses take it from S to G?",
        },
        fields: &[
            ("F", "1", "1000000"),
            ("S", "1", "F"),
            ("G", "1", "F"),
            ("U", "0", "1000000"),
            ("D", "0", "1000000"),
        ],
        sample: "10 1 10 2 1",
        start: "S",
        target: "G",
        board: ("1", "F"),
        moves: "x+{U}, x-{D}",
        unreachable: "use the stairs",
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "16953",
        title: Wording { ko: "A → B", en: "A → B" },
        statement: Wording {
            ko: "2를 곱하거나 끝에 숫자 1을 붙일 수 있습니다. A를 B로 만드는 최소 횟수에 1을 더해 출력합니다. 만들 수 없으면 -1입니다.",
            en: "You may double, or append the digit 1. Print one more than the fewest moves that turn A into B, or -1.",
        },
        fields: &[("A", "1", "999999999"), ("B", "A+1", "1000000000")],
        sample: "2 162",
        start: "A",
        target: "B",
        board: ("1", "B"),
        moves: "2x, 10x+1",
        prints: Prints::TimePlusOne,
        unreachable: "-1",
    },
    Definition {
        id: "cf520b",
        title: Wording { ko: "두 버튼", en: "Two buttons" },
        statement: Wording {
            ko: "한 버튼은 수를 두 배로 만들고, 다른 버튼은 1을 뺍니다. 수가 늘 양수여야 할 때, n을 m으로 만들려면 최소 몇 번 눌러야 할까요?",
            en: "One button doubles the number and the other subtracts 1. Keeping it positive, how few presses turn n into m?",
        },
        fields: &[("n", "1", "10000"), ("m", "1", "10000")],
        sample: "4 6",
        start: "n",
        target: "m",
        board: ("1", "20000"),
        moves: "2x, x-1",
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "lc2998",
        title: Wording { ko: "x를 y로", en: "Make x equal y" },
        statement: Wording {
            ko: "나누어떨어질 때 11이나 5로 나누거나, 1을 빼거나 더할 수 있습니다. x를 y로 만들려면 최소 몇 번이 필요할까요?",
            en: "You may divide by 11 or 5 when it is exact, subtract 1 or add 1. How few moves turn x into y?",
        },
        fields: &[("x", "1", "10000"), ("y", "1", "10000")],
        sample: "26 1",
        start: "x",
        target: "y",
        board: ("1", "20000"),
        moves: "x/11, x/5, x-1, x+1",
        ..HIDE_AND_SEEK
    },
    Definition {
        id: "pg154538",
        title: Wording { ko: "숫자 변환하기", en: "Convert the number" },
        statement: Wording {
            ko: "n을 더하거나, 2나 3을 곱할 수 있습니다. x를 y로 만드는 최소 횟수를 구합니다. 만들 수 없으면 -1입니다.",
            en: "You may add n, or multiply by 2 or 3. Find the fewest moves that turn x into y, or -1.",
        },
        fields: &[("x", "1", "1000000"), ("y", "x", "1000000"), ("n", "1", "1000000000")],
        sample: "10 40 5",
        start: "x",
        target: "y",
        board: ("1", "y"),
        moves: "x+{n}, 2x, 3x",
        unreachable: "-1",
        ..HIDE_AND_SEEK
    },
];
