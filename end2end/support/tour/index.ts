// Every screen, reached as a player would, in any language. Each leg stands alone.
import { bigScreen } from "./big_screen";
import { decks } from "./decks";
import { coach, little } from "./learning";
import { feedback, player } from "./player";
import { classroom, rooms } from "./rooms";
import { match, simon, uno, unoAtHome, unoCorners } from "./solo";

export const LEGS = {
  player,
  match,
  simon,
  uno,
  unoCorners,
  unoAtHome,
  coach,
  little,
  rooms,
  classroom,
  smallCrowd: bigScreen(2),
  wholeClass: bigScreen(40),
  feedback,
  decks,
};
