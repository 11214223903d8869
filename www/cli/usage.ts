export const USAGE = `Usage: sgf-viewer COMMAND [OPTIONS] FILE...

Reads SGF, GIB, NGF, UGF and $$ diagrams. A FILE of - is standard input.

Commands
  html FILE...      Write one HTML file that shows the records of files or a folder, offline
  embed FILE        Write an element with its poster, to paste into a page; takes the options of svg
  svg FILE          Write a figure
  png FILE          Write a figure as a picture; takes the options of svg
  gif FILE          Write a run of moves as an animated picture
  check FILE...     List what is wrong, as file:line:column
  convert FILE...   Write clean SGF or $$ text; several inputs become one collection
  search FILE...    List the games that hold a position, and how they went on; also reads folders and zips
  analyze FILE...   Review each game with one of KataGo's networks; with several files, -o is a folder

Options
  -o, --output PATH   Write here, not to standard output (with --split, a folder)
      --force         Let the output replace a record, or --split replace any file
      --encoding NAME Read in this charset, whatever the file says
      --game-index N  html, svg, gif, convert: which game, from 0
      --move N        html, svg, convert: the position after this move, or "last"
      --path PATH     html, svg, convert: the position at a path such as 30_2_5; gif: the line through it
      --moves A-B     svg, convert: number these moves (default: the first figure); gif: play them (default: all)
      --crop CROP     svg, gif, convert: auto, none, or two corners such as A19:K10
      --coordinates   svg, gif, convert: draw coordinates
      --coordinate-style STYLE  svg, gif: letters (A1), numbers (1-1), japanese or sgf
      --orientation TURN  svg, gif: 0, 90, 180 or 270, clockwise, and perhaps then mirrored
      --numbers N     svg: on a position, number "true", "variation" or the last N
      --graph         svg: draw a review's win rate and lead, along the line through --path
      --src URL       embed: name the record by this address, and leave its text out
      --id NAME       embed: the element's id, for links such as #NAME:57
      --mode MODE     html, embed: view, problem or guess. A page of problems prints as a worksheet
      --library       html: a list of all the games, with a search by position; also reads zips
      --title TEXT    html: the title of a library's page
      --shuffle       html: problems in a random order
      --vary          html: problems turned, and with colours swapped, at random
      --theme NAME    svg, gif: wood, dark or print
      --lang TAG      svg: the language of the picture's words, such as ja
      --width PIXELS  png: 100 to 4000 (default 1200); gif: 100 to 2000 (default 600)
      --delay MS      gif: milliseconds for each move (default 600)
      --font FILE     png, gif: a font for Chinese, Japanese or other text that the built-in one lacks
      --json          check, search: print JSON
      --level LEVEL   check: note (default), or warning for only what was lost or guessed
      --to FORMAT     convert: sgf (default) or diagram, for $$ text
      --split         convert: write a file for each game
      --merge         convert: make one tree of several records of a game, with all their comments
      --omit C,BL     convert: leave out these properties
      --strip-analysis  convert: leave out an engine's numbers, and its text in comments
      --strip-chat    convert: leave out a server's chat
      --pattern FILE  search: a $$ diagram, with the wildcards ? A V *; or its text, in single quotes
      --fixed-colors  search: do not also try the pattern with its colours exchanged
      --variations    search: also look for the pattern in variations
      --player NAME   search: games of this player
      --text WORDS    search: games with these words in their details or their file's name
      --date-from D   search: games from YYYY, YYYY-MM or YYYY-MM-DD on; also --date-to
      --network FILE  analyze: the network, such as a .bin.gz from katagotraining.org
      --visits N      analyze: for each position (default 16); a suspected mistake gets ten times as many
      --threads N     analyze: how many positions to search at once (default: one for each core, or 8 with KataGo)
      --replace       analyze: replace a review that a game has already; comments stay
      --katago PATH   analyze: drive this KataGo, in place of the built-in engine
      --config FILE   analyze: KataGo's analysis configuration
      --timeout S     analyze: give up on a KataGo that is silent for so many seconds (default 60)
  -h, --help
  -v, --version

Exit code: 0 all is well; 1 check found something; 2 a file could not be read or written, or the command was bad.
`;

/** These take the options of `svg` too. */
const DRAWING = ["embed", "png"];

/** The usage without other commands' lines; all of it, for a name that is no command. */
export function usageOf(command = ""): string {
  const lines = USAGE.split("\n");
  const commandOn = (line: string) => /^ {2}(\w+) FILE/.exec(line)?.[1];
  if (!lines.some((line) => commandOn(line) === command)) return USAGE;
  const names = DRAWING.includes(command) ? [command, "svg"] : [command];
  const isWanted = (line: string) => {
    const owners = line.match(/^ +--.*/)?.[0].match(/(?<= )\w+(, \w+)*(?=: )/g);
    return (
      (commandOn(line) ?? command) === command &&
      (owners?.join(", ").split(", ") ?? names).some((owner) => names.includes(owner))
    );
  };
  return lines.filter(isWanted).join("\n").replace("COMMAND", command).replace("Commands\n", "");
}

/** A mistake in the command, or a failure that stops all of it. */
export class CommandError extends Error {}
