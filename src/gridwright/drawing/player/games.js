// Each game that a sheet can name, as its view and its rules.
import { Cipher } from "#player/cipher.js";
import { Finding } from "#player/finding.js";
import { Game } from "#player/game.js";
import { Letters } from "#player/letters.js";
import { Looping } from "#player/looping.js";
import { CipherRules } from "#player/rules/cipher.js";
import { FindingRules } from "#player/rules/finding.js";
import { LettersRules } from "#player/rules/letters.js";
import { LoopingRules } from "#player/rules/looping.js";
import { ReadingRules } from "#player/rules/reading.js";
import { WordsRules } from "#player/rules/words.js";
import { Words } from "#player/words.js";

export const GAMES = {
  reading: [Game, ReadingRules],
  words: [Words, WordsRules],
  cipher: [Cipher, CipherRules],
  letters: [Letters, LettersRules],
  finding: [Finding, FindingRules],
  looping: [Looping, LoopingRules],
};
