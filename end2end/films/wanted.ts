import { ROOT } from "../support/sandbox";

export const FOLDER = `${ROOT}/target/films`;
export const FRAMES = 10;
export const fileOf = (moment: string, frame: number) => `${moment.replace(/\W+/g, "-")}.${frame}.png`;
