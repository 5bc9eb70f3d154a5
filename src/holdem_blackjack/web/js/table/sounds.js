// Every sound follows from what the whole table can see. None depends on the player's own cards.

import { GESTURES } from "../lib/dom.js";
import { sound } from "../lib/preferences.js";

/** Made at the first gesture. @type {AudioContext} */
let audio;

function resume() {
  if (sound.isOn() && audio && audio.state !== "running") audio.resume().catch(() => {});
}

// Browsers allow sound only after a gesture, and phones suspend it again when they lock.
for (const gesture of GESTURES) {
  addEventListener(gesture, () => {
    if (sound.isOn() && "AudioContext" in window) audio ??= new AudioContext();
    resume();
  });
}
document.addEventListener("visibilitychange", () => document.hidden || resume());

const canPlay = () => sound.isOn() && audio?.state === "running";

/** @param {AudioScheduledSourceNode} source @param {AudioNode} output What it comes out of
 * @param {number} delay @param {number} length @param {number} volume */
function play(source, output, delay, length, volume) {
  const start = audio.currentTime + delay;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + length);
}

/** @param {number} frequency @param {number} delay @param {number} length @param {number} volume */
function tone(frequency, delay, length, volume) {
  if (!canPlay()) return;
  const oscillator = new OscillatorNode(audio, { frequency, type: "triangle" });
  play(oscillator, oscillator, delay, length, volume);
}

/** @param {number} frequency @param {number} delay @param {number} length @param {number} volume */
function rustle(frequency, delay, length, volume) {
  if (!canPlay()) return;
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const samples = Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1);
  buffer.copyToChannel(samples, 0);
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency });
  play(noise, noise.connect(filter), delay, length, volume);
}

/** @param {number[]} notes */
const fanfare = (notes) => notes.forEach((note, beat) => tone(note, 0.3 + beat * 0.1, 0.5, 0.12));

/** @param {number} count @param {number} [delay] */
function clink(count, delay = 0) {
  for (let chip = 0; chip < count; chip++) {
    tone(2300 + chip * 270, delay + chip * 0.055, 0.05, 0.06);
    rustle(5200, delay + chip * 0.055, 0.03, 0.18);
  }
}

/** @param {TableView} view @param {AnyEvent[]} events */
export function playSounds({ hand, you, seats }, events) {
  let dealt = 0;
  for (const event of events) {
    if (event.type === "dealt") rustle(2600, dealt++ * 0.045, 0.08, 0.25);
    if (event.type === "chat" && event.name !== null && event.member !== you.member) {
      tone(988, 0, 0.12, 0.05);
    }
    if (event.type !== "acted") continue;
    if (event.chips) clink(event.verb === "call" ? 2 : 3);
    else if (event.verb === "fold") rustle(1100, 0, 0.18, 0.16);
    else if (event.verb !== "hit") for (const delay of [0, 0.11]) tone(170, delay, 0.08, 0.3);
  }
  if (!events.some((event) => event.type === "awarded")) return;
  clink(5, 0.55);
  if (hand?.result?.charlie) fanfare([523, 659, 784, 1047, 784, 1047, 1319]);
  else if (seats[you.seat ?? -1]?.won) fanfare([523, 659, 784]);
}

export function announceTurn() {
  tone(660, 0.1, 0.25, 0.12);
  tone(880, 0.22, 0.4, 0.12);
  if (sound.isOn() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
}

/** For news that concerns the whole room, such as a new level. */
export function chime() {
  [784, 988, 784].forEach((note, beat) => tone(note, beat * 0.18, 0.6, 0.1));
}

let warnedAt = 0;

/** Tick through the last seconds of the player's own turn. @param {number} secondsLeft */
export function warnOfTime(secondsLeft) {
  if (secondsLeft !== warnedAt && secondsLeft > 0 && secondsLeft <= 4) tone(1200, 0, 0.06, 0.08);
  warnedAt = secondsLeft;
}
