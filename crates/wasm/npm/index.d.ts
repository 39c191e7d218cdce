import type { Damage } from "./answers.js";
import type { Files, Options } from "./commands.js";

export type * as answers from "./answers.js";
export * from "./commands.js";

/**
 * A file's contents, never its path: text, bytes, or the value that its JSON stands for. A built-in boss is its name,
 * such as `"platinum/cynthia"`. In the longer form `name` is what messages call it, and `part` picks a sheet, a team, a
 * box or a trainer.
 */
export type Input =
  | string
  | Uint8Array
  | ArrayBuffer
  | ({ name?: string; part?: string } & ({ text: string } | { bytes: Uint8Array | ArrayBuffer }))
  | object;

export interface Request extends Files {
  /** Our roster, paste or save; also the one input of `roster`, `balance`, `trainers` and `advise`. */
  ours?: Input;
  /** The rival's, or a list of rivals. */
  theirs?: Input | Input[];
  options?: Options;
}

export type Format = "text" | "json" | "csv" | "markdown" | "html" | "svg" | "paste";

export interface Settings {
  /** Called while the work lasts. To stop the work, throw from it. */
  onProgress?: (progress: { stage: string; done: number; total: number }) => void;
}

export class CounterpickError extends Error {
  kind: "bad_input" | "infeasible" | "stopped" | "too_large" | "internal";
  hint: string | null;
  place: { file: string; line: number | null; column: number | null; length: number } | null;
}

export type Spread = Partial<Record<"hp" | "atk" | "def" | "spa" | "spd" | "spe" | "spc", number>>;
type Switches<Name extends string> = Partial<Record<Name, boolean>>;

/** In the option names of `@smogon/calc`. */
export interface Pokemon {
  name: string;
  level?: number;
  ability?: string;
  abilityOn?: boolean;
  item?: string;
  nature?: string;
  gender?: "M" | "F" | "N";
  ivs?: Spread;
  evs?: Spread;
  /** Replace the calculated stats. */
  stats?: Spread;
  boosts?: Spread;
  curHP?: number;
  originalCurHP?: number;
  status?: string;
  toxicCounter?: number;
  happiness?: number;
  teraType?: string;
  isDynamaxed?: boolean | "gmax";
  dynamaxLevel?: number;
  alliesFainted?: number;
  badges?: number;
  timesHit?: number;
  stockpile?: number;
  boostedStat?: string;
  moves?: string[];
}

export interface Move
  extends Switches<"isCrit" | "useZ" | "isStellarFirstUse" | "movesLast" | "attackerWasHurt" | "defenderWasHurt" | "lastMoveFailed" | "statsWereLowered"> {
  name: string;
  useMax?: boolean | "gmax";
  hits?: number;
  timesUsed?: number;
  timesUsedWithMetronome?: number;
  power?: number;
}

export interface Side extends Switches<"isReflect" | "isLightScreen" | "isAuroraVeil" | "isTailwind" | "isProtected" | "isForesight" | "isCharge" | "isPowerTrick" | "isTarShot" | "isMagnetRise" | "isSmackedDown" | "isMiracleEye" | "isGastroAcid" | "isEmbargo" | "isMinimized" | "isDefenseCurl" | "isGlaiveRush" | "isDigging" | "isDiving" | "isFlying" | "isLuckyChant" | "isHelpingHand" | "isFlowerGift" | "isFriendGuard" | "isBattery" | "isPowerSpot" | "isSteelySpirit" | "isSR" | "steelsurge" | "isSeeded" | "isSaltCured" | "isNightmared" | "vinelash" | "wildfire" | "cannonade" | "volcalith"> {
  spikes?: number;
  isSwitching?: "in" | "out";
}

export interface Field extends Switches<"isGravity" | "isMagicRoom" | "isWonderRoom" | "isMudSport" | "isWaterSport" | "isAuraBreak" | "isFairyAura" | "isDarkAura" | "isBeadsOfRuin" | "isSwordOfRuin" | "isTabletsOfRuin" | "isVesselOfRuin"> {
  gameType?: "Singles" | "Doubles";
  weather?: string;
  terrain?: string;
  attackerSide?: Side;
  defenderSide?: Side;
}

export interface DamageRequest {
  /** 9 if left out. */
  gen?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "champions";
  /** A game such as `"red"`, for the cartridge's own arithmetic. */
  game?: string;
  attacker: string | Pokemon;
  defender: string | Pokemon;
  move: string | Move;
  field?: Field;
}

export interface DamageSettings {
  /** Also work out the chances of a KO. */
  ko?: boolean;
  /** The text of a patch to the dex. */
  dex?: string;
  /** Make any warning an error. */
  strict?: boolean;
}

/** Every roll of one attack. */
export function damage(request: DamageRequest, settings?: DamageSettings): Damage;
export function damage(request: DamageRequest, settings: DamageSettings & { format: Format }): string;
