import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { Replay } from '@shared/protocol/microphone'
import { peakOf, type Clip } from './clip'
import { wavOf } from './wav'

const FULL_VOLUME = 0.9
/** A laptop hears a table faintly, but a hiss must not be raised to a roar. */
const MOST_GAIN = 20

interface Playback {
  playing: Ref<Replay['playing']>
  /** `from` is where the clip begins in the picture. */
  play: (clip: Clip, from: number, speed: number) => void
  stop: () => void
}

export function usePlayback(): Playback {
  const playing = shallowRef<Replay['playing']>(null)
  const audio = Object.assign(new Audio(), { preservesPitch: true, onpause: stop })

  function play({ samples, rate }: Clip, from: number, speed: number): void {
    const gain = Math.min(MOST_GAIN, FULL_VOLUME / peakOf(samples))
    const wav = wavOf({ samples: samples.map((sample) => sample * gain), rate })
    // Not a blob, which a browser that is short of memory may put on disk.
    audio.src = `data:audio/wav;base64,${btoa(wav)}`
    audio.playbackRate = speed
    audio.play().then(
      () => (playing.value = { from, speed }),
      (error: DOMException) => {
        // It was stopped, or played again, before it had begun.
        if (error.name !== 'AbortError') throw error
      },
    )
  }

  /** Unloads the sound too, or a keyboard's Play key could start it again. */
  function stop(): void {
    audio.removeAttribute('src')
    audio.load()
    playing.value = null
  }

  onScopeDispose(stop)

  return { playing, play, stop }
}
