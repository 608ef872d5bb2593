const PITCH_HZ = 660;
const SECONDS = 0.6;

let audio: AudioContext | undefined;

/** For a player whose game fills the screen. */
export function chime(): void {
  audio ??= new AudioContext();
  const end = audio.currentTime + SECONDS;
  const tone = new OscillatorNode(audio, { frequency: PITCH_HZ });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.3, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(end);
}
