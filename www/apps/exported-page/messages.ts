/** The messages of an exported page, which the offline page has too. */
export const en = {
  // The bar
  pageTitle: "Go record viewer",
  pageFileMenu: "File",
  pageShareMenu: "Share",
  pageSettingsMenu: "Settings",
  pageMenu: "Menu",
  pageNotSaved: "not saved",
  pageOpen: "Open…",
  pagePaste: "Paste a record…",
  pageOpenRecords: "Open records",
  pageMode: "Mode",
  pageRead: "Read",
  pageSolve: "Solve",
  pageGuess: "Guess",
  pageSave: "Save SGF",
  pageExport: "Export page",
  pageCopyLink: "Copy link",
  pagePicture: "Picture…",
  pagePrint: "Print",
  pageWhatToPrint: "What to print",
  pagePrintAll: "Print all",
  pagePrintMainLine: "Print the main line",
  pagePrintCommented: "Print main line and commented variations",
  pagePrintOnlyCommented: "Print commented variations",
  pageShuffle: "Shuffle",
  pageVary: "Turn and recolour",
  pageCloseFile: "Close this file",
  pageCloseFiles: { one: "Close this $1 file", other: "Close these $1 files" },

  // Charsets
  pageCharset: "Charset",
  pageDetectCharset: "Detect charset",
  pageDetectedCharset: "Detect charset ($1)",
  pageSimplifiedChinese: "Simplified Chinese ($1)",
  pageTraditionalChinese: "Traditional Chinese ($1)",
  pageJapanese: "Japanese ($1)",
  pageKorean: "Korean ($1)",
  pageWestern: "Western ($1)",
  pageCentralEuropean: "Central European ($1)",
  pageTurkish: "Turkish ($1)",
  pageCyrillic: "Cyrillic ($1)",
  pageThai: "Thai ($1)",
  pageOnlyThisGame: "For this game only",
  pageOtherGames: "In that charset the file does not divide into the same games.",

  // With nothing open
  pageWelcome: "Open a game of Go",
  pageHowToOpen: "Drop files here, paste a record, or choose from your disk.",
  pageFormats: "SGF, GIB, NGF, UGF and $$ diagrams all open. Nothing leaves your device.",
  pageChooseFiles: "Choose files",
  pagePasteTitle: "Paste a record",
  pagePasteHint: "SGF, a $$ diagram, or a link that this page made",
  pagePasteOpen: "Open",
  pageSeeSample: "See a sample",

  // Names for records that have none
  pageOwnRecord: "This page",
  pageLinkedGame: "Linked game",
  pagePastedRecord: "Pasted record",
  pageSampleGame: "Sample game",
  pageProblemSet: { one: "$1 problem", other: "$1 problems" },

  // Notices
  pageCancel: "Cancel",
  pageDismiss: "Dismiss",
  pageUndo: "Undo",
  pageOpening: "Opening $1",
  pageGathering: "Gathering the problems",
  pageFailure: "$1: $2",
  pageFailures: { one: "$1 could not be opened:", other: "$1 could not be opened:" },
  pageMoreFailures: { one: "and $1 more", other: "and $1 more" },
  pageCannotShow: "This game cannot be shown. Choose another from the list.",
  pageReopening: "The WebAssembly module failed, so the record is being opened again.",
  pageGameRemoved: "The game that was shown here has been removed in another tab.",
  pageDiscarded: "Tried moves discarded.",
  pageMovesDoNotFit: "The game has changed since, so those moves no longer fit it.",
  pageSavePicture: "Save a picture",
  pagePictureMade: "Made $1, $2 kB.",

  // Links
  pageLink: "Link",
  pageLinkAbridged: "It has the review’s graph, but no room for its candidates and territory.",
  pageLinkCopied: "Link copied.",
  pageLinkToCopy: "Copy this link.",
  pageDiskLinkCopied: "Link copied. It names this file on your disk; to share a link, put this page on a web host.",
  pageDiskLinkToCopy: "Copy this link. It names this file on your disk; to share a link, put this page on a web host.",
  pageTooLargeForLink: "This game is too large for a link. Use “Export page” or “Save SGF”.",
  pageLinkDamaged: "This link is cut off or damaged. Ask for it again, or for the file.",
  pageLinkUnpacksTooLarge: "This link unpacks to more than 8 MiB, which is too large. Ask for the file.",
  pageLinkTooLong: "This link is too large to be one of this viewer’s.",
  pageLinkIsNewer: "This link was made by a newer version of the viewer.",

  // Closing
  pageAskToClose: "Close $1?",
  pageUnsavedChanges: "Changes to $1 are not saved, and will be lost.",
  pageUnsavedMoves: "The moves you tried in $1 are not saved, and will be lost.",
  pageUnsavedChangesInFiles: {
    one: "Changes to $1 file are not saved, and will be lost.",
    other: "Changes to $1 files are not saved, and will be lost.",
  },
  pageUnsavedMovesInFiles: {
    one: "The moves you tried in $1 file are not saved, and will be lost.",
    other: "The moves you tried in $1 files are not saved, and will be lost.",
  },

  // The worksheet
  pageLayingOut: "Laying out problem $1",
  pageAnswers: "Answers",
  pageAnswer: "Answer $1",
  pageOnlyFirstProblems: {
    one: "Only the first $1 problem is printed.",
    other: "Only the first $1 problems are printed.",
  },
};

export type PageKey = keyof typeof en;
