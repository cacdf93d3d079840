import { inject, watchEffect, type InjectionKey, type Ref } from 'vue'

export type Sound = 'deal' | 'challenge' | 'action' | 'win' | 'fine' | 'tick' | 'fanfare' | 'time'

interface Tune {
  wave: OscillatorType
  /** Pitches in hertz, played one after another. */
  notes: number[]
  seconds: number
}

const TUNES: Record<Sound, Tune> = {
  deal: { wave: 'triangle', notes: [330], seconds: 0.06 },
  challenge: { wave: 'square', notes: [784, 1047], seconds: 0.08 },
  action: { wave: 'sine', notes: [587, 740], seconds: 0.09 },
  win: { wave: 'triangle', notes: [523, 659, 784], seconds: 0.07 },
  fine: { wave: 'sawtooth', notes: [196, 147], seconds: 0.11 },
  tick: { wave: 'sine', notes: [880], seconds: 0.07 },
  fanfare: { wave: 'triangle', notes: [523, 659, 784, 1047, 784, 1047], seconds: 0.14 },
  time: { wave: 'square', notes: [988, 784, 988, 784, 988, 523], seconds: 0.28 },
}

/** Whether the dealer view around a component is the one that the room hears. */
export const AUDIBLE: InjectionKey<Readonly<Ref<boolean>>> = Symbol('audible')

let speakers: AudioContext | undefined

export function useSounds(audible = inject(AUDIBLE)): (sound: Sound) => void {
  // Opening the speakers takes several frames, which the first card must not wait for.
  watchEffect(() => {
    if (audible?.value) speakers ??= new AudioContext()
  })
  return (sound) => {
    if (audible?.value && speakers) play(speakers, TUNES[sound])
  }
}

/** Where a sound's energy lies, for a microphone to ignore. All but a sawtooth have odd harmonics only. */
export function frequenciesOf(sound: Sound): number[] {
  const { wave, notes } = TUNES[sound]
  const harmonics = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((n) => wave === 'sawtooth' || n % 2 === 1)
  return notes.flatMap((note) => harmonics.map((n) => n * note))
}

function play(audio: AudioContext, { wave, notes, seconds }: Tune): void {
  if (audio.state === 'suspended') {
    void audio.resume()
    // Sounds queued before the browser allows any would all burst out at the first click.
    if (!navigator.userActivation?.hasBeenActive) return
  }
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * seconds
    const tone = new OscillatorNode(audio, { type: wave, frequency })
    const volume = new GainNode(audio)
    volume.gain.setValueAtTime(wave === 'sine' || wave === 'triangle' ? 0.3 : 0.1, start)
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds * 2)
    tone.connect(volume).connect(audio.destination)
    tone.start(start)
    tone.stop(start + seconds * 2)
  }
}
