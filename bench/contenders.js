// Runs in the page. How each library is used, as its own documentation has it.
//   open(bytes)      from bytes to a game that can be navigated; returns how many games it read, and the game
//   parseOnly(bytes) the library's parser alone
//   mount(box, text) the full player; resolves to { next, goTo }
//   diagram(box, text) a board without panels
const decode = (bytes) => new TextDecoder().decode(bytes);

async function ourElement(tag, box, source, settings) {
  const element = Object.assign(box.appendChild(document.createElement(tag)), settings, { source });
  await element.ready;
  return element;
}

window.contenders = {
  "sgf-viewer": {
    start: () => SgfViewer.init(),
    open(bytes) {
      const collection = SgfViewer.parseSync(bytes);
      const game = collection.game(0);
      return { games: collection.length, free: () => [game, collection].map((held) => held.free()) };
    },
    openAll(bytes) {
      const collection = SgfViewer.parseSync(bytes);
      for (let index = 0; index < collection.length; index++) collection.game(index).free();
      return { games: collection.length, free: () => collection.free() };
    },
    async mount(box, text) {
      const { game } = await ourElement("sgf-viewer", box, text);
      return { next: () => game.next(), goTo: (move) => game.goToMove(move) };
    },
    /** With `panels` left out, it waits for the graph. */
    async mountReview(box, text, panels = null) {
      const { game, shadowRoot } = await ourElement("sgf-viewer", box, text, { panels });
      while (!shadowRoot.querySelector(panels ? ".folded" : ".plot")) await new Promise(requestAnimationFrame);
      return { next: () => game.next(), goTo: (move) => game.goToMove(move) };
    },
    diagram: (box, text, move) => ourElement("sgf-diagram", box, text, { move }),
  },

  "WGo.js 3": {
    parseOnly: (bytes) => ({ games: new WGo.SGFParser(decode(bytes)).parseCollection().length }),
    open(bytes) {
      const trees = new WGo.SGFParser(decode(bytes)).parseCollection();
      const player = new WGo.PlayerBase();
      player.loadKifu(WGo.KifuNode.fromJS(trees[0]));
      return { games: trees.length, player };
    },
    mount(box, sgf) {
      box.style.height = "700px";
      const player = new WGo.SimplePlayer(box, { sgf });
      return { next: () => player.next(), goTo: (move) => (move ? player.last() : player.first()) };
    },
  },

  BesoGo: {
    parseOnly: (bytes) => ({ games: Number(Boolean(besogo.parseSgf(decode(bytes)))) }),
    open(bytes) {
      const editor = besogo.makeEditor(19, 19);
      besogo.loadSgf(besogo.parseSgf(decode(bytes)), editor);
      return { games: 1, editor };
    },
    mount(box, text) {
      // It hands its editor to nothing but its panels.
      const makeEditor = besogo.makeEditor;
      let editor;
      besogo.makeEditor = (...size) => {
        editor = makeEditor(...size);
        return editor;
      };
      box.textContent = text;
      besogo.create(box, { panels: "control+names+comment+tree", coord: "western" });
      besogo.makeEditor = makeEditor;
      return { next: () => editor.nextNode(1), goTo: (move) => (move ? editor.nextNode(move) : editor.prevNode(-1)) };
    },
    diagram(box, text, move) {
      box.textContent = text;
      besogo.create(box, { panels: "", path: String(move), maxwidth: 540 });
    },
  },

  Sabaki: {
    parseOnly: (bytes) => ({ games: Sabaki.sgf.parse(decode(bytes)).length }),
    open: (bytes) => window.contenders.Sabaki.parseOnly(bytes),
    // Shudan is a board and nothing more: it has no comments, controls or tree to update.
    mount(box, text) {
      const { sgf, Board, Goban, h, render } = Sabaki;
      const line = [{ node: sgf.parse(text)[0], board: Board.fromDimensions(19) }];
      let shown = 0;
      function goTo(move) {
        line.length = Math.min(line.length, move + 1);
        while (line.length <= move) {
          const { node, board } = line.at(-1);
          const [child] = node.children;
          line.push({
            node: child,
            board: board.makeMove(child.data.B ? 1 : -1, sgf.parseVertex((child.data.B ?? child.data.W)[0])),
          });
        }
        shown = move;
        render(h(Goban, { vertexSize: 30, showCoordinates: true, signMap: line[move].board.signMap }), box);
      }
      goTo(0);
      return { next: () => goTo(shown + 1), goTo };
    },
  },
};
