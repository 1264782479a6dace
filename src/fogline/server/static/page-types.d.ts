// The page's own shapes. Those that the server sends are generated, in types.d.ts.

type Value = boolean | number | string;
type Values = Record<string, Value>;
type Box = [left: number, top: number, width: number, height: number];
type Point = [x: number, y: number];
type Child = Node | string | null | undefined | false | Child[];

/** What this browser holds of one match. */
interface Holding {
  /** For each place, its token, or `key:PLACE` once it has joined this player's key. */
  tokens: Record<string, string>;
  /** The tokens that have joined the key, for handing on one seat alone. */
  links?: Record<string, string>;
  invitations: Record<string, string>;
  opened: number;
  openHands?: boolean;
  /** For each place, how many lines of its log have been shown. */
  followed?: Record<string, number>;
}

/** Where the camera stands. */
interface Shot {
  centre: Point;
  zoom: number;
}
