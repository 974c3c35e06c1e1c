import { ROOT } from "../support/sandbox";

export const CODES = (process.env.LANGUAGES || "en ar").trim().split(/[\s,]+/);
export const SIZES = {
  phone: { width: 375, height: 667 },
  sideways: { width: 667, height: 331 },
  desktop: { width: 1280, height: 720 },
  television: { width: 1920, height: 1080 },
};
export const FOLDER = `${ROOT}/target/sheets`;
