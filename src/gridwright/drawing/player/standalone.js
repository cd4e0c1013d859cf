// Starts the player in a self-contained file.
import { play } from "#player/player.js";

const home = document.getElementById("player");
const packed = Uint8Array.from(atob(home.dataset.games), (character) => character.charCodeAt(0));
play(home, JSON.parse(new TextDecoder().decode(packed)));
