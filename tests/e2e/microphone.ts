import { wavOf } from '../../renderer/features/replay/wav'
import { cafe } from '../renderer/replay/cafe'

/** The seconds from "mango" to "kiwi". */
export const APART = 0.9
/** The pretended room's own note. It is above any vowel, so only it can be heard at this pitch. */
export const HUM_HZ = 6000

/** The café is heard for long enough first that its own start is not taken for a consonant. */
const LEAD_IN = 0.8
const words = [
  ['mango', LEAD_IN],
  ['kiwi', LEAD_IN + APART],
]
export const SHOUTS = wavOf(cafe(words, { seconds: 2.4, noise: -40 }))

/** Runs in a page before it loads. Gives it a microphone that hears a hum, and `shout`. */
export function pretendMicrophone(frequency) {
  navigator.mediaDevices.getUserMedia = async () => {
    if (window.refusal) throw new DOMException('', window.refusal)
    const room = new AudioContext()
    const hum = new OscillatorNode(room, { frequency })
    window.microphone = new MediaStreamAudioDestinationNode(room)
    hum.connect(new GainNode(room, { gain: 0.005 })).connect(window.microphone)
    hum.start()
    return window.microphone.stream
  }
}

/** Resolves once the shouts are over, or at once if they come `again` and again. */
export function shout(panel, { again = false } = {}) {
  return panel.evaluate(
    async ([wav, loop]) => {
      const { context } = window.microphone
      const bytes = Uint8Array.from(atob(wav), (byte) => byte.charCodeAt(0))
      const buffer = await context.decodeAudioData(bytes.buffer)
      const shouts = new AudioBufferSourceNode(context, { buffer, loop })
      shouts.connect(window.microphone)
      shouts.start()
      if (!loop) await new Promise((resolve) => (shouts.onended = resolve))
    },
    [btoa(SHOUTS), again],
  )
}

/** Runs in a page. Notes the microphones that it opens, what it plays, and any blob that it makes. */
export function watchSound() {
  Object.assign(window, { tracks: [], blobs: 0 })
  const { createMediaStreamSource } = AudioContext.prototype
  AudioContext.prototype.createMediaStreamSource = function (stream) {
    window.tracks.push(...stream.getTracks())
    return createMediaStreamSource.call(this, stream)
  }
  const { play } = HTMLMediaElement.prototype
  HTMLMediaElement.prototype.play = function () {
    window.player = this
    return play.call(this)
  }
  window.Blob = new Proxy(Blob, {
    construct: (real, parts) => (window.blobs++, new real(...parts)),
  })
}

/** The seconds from the start of the panel's clip to the first shout. */
export function runUpOn(panel) {
  return panel.evaluate(async () => {
    const { src } = window.player
    const bytes = Uint8Array.from(atob(src.split(',')[1]), (byte) => byte.charCodeAt(0))
    const clip = await window.microphone.context.decodeAudioData(bytes.buffer)
    const loud = clip.getChannelData(0).findIndex((sample) => sample > 0.2)
    return loud / clip.sampleRate
  })
}

/** The loudest frequency in what the panel is playing now. */
export function loudestPlayed(panel) {
  return panel.evaluate(() => {
    const { context } = window.microphone
    window.ear ??= context
      .createMediaElementSource(window.player)
      .connect(new AnalyserNode(context, { smoothingTimeConstant: 0 }))
    const levels = new Float32Array(window.ear.frequencyBinCount)
    window.ear.getFloatFrequencyData(levels)
    return (levels.indexOf(Math.max(...levels)) * context.sampleRate) / window.ear.fftSize
  })
}
