import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Replay } from '@shared/protocol/microphone'
import { peakOf, type Clip } from './clip'
import { stretched } from './stretch'

const FULL_VOLUME = 0.9
/** A laptop hears a table faintly, but a hiss must not be raised to a roar. */
const MOST_GAIN = 20

interface Playback {
  playing: Ref<Replay['playing']>
  /** `from` is where the clip begins in the picture. */
  play: (clip: Clip, from: number, speed: number) => void
  stop: () => void
}

/** Plays from a buffer, since a media element would need a blob, which a browser may put on disk. */
export function usePlayback(): Playback {
  const playing = shallowRef<Replay['playing']>(null)
  let audio: AudioContext | undefined
  let source: AudioBufferSourceNode | undefined

  function play(clip: Clip, from: number, speed: number): void {
    stop()
    const { samples, rate } = stretched(clip, speed)
    const gain = Math.min(MOST_GAIN, FULL_VOLUME / peakOf(samples))
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate })
    buffer.copyToChannel(
      samples.map((sample) => sample * gain),
      0,
    )
    audio ??= new AudioContext()
    source = new AudioBufferSourceNode(audio, { buffer })
    source.onended = stop
    source.connect(audio.destination)
    source.start()
    playing.value = { from, speed }
  }

  function stop(): void {
    if (!source) return
    source.onended = null
    source.stop()
    source = undefined
    playing.value = null
  }

  onScopeDispose(() => {
    stop()
    void audio?.close()
  })

  return { playing, play, stop }
}
