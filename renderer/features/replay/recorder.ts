import { Refusal } from '@shared/base/refusal'
import { TAP, type Chunk } from './chunk'
import { peakOf } from './clip'
import { Ring } from './ring'
import tapUrl from './tap.worklet?worker&url'

const KEPT_SECONDS = 10

/** Each of these would blur the start of a shout, or take the second voice for an echo. */
const UNTREATED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false }

const FAULTS: Record<string, string> = {
  NotFoundError: 'No microphone was found. Plug one in, and turn it on again.',
  NotAllowedError:
    'The microphone was refused. Allow it in this computer’s privacy settings, or beside the browser’s address bar, and turn it on again.',
}
const BUSY =
  'The microphone would not start. Close any other app that uses it, and turn it on again.'
const INSECURE =
  'A browser has no microphone at this address. Open the panel on the computer that runs Close Call.'

interface Listener {
  /** `peak` is the loudest of the new samples, from 0 to 1. */
  heard(peak: number): void
  unplugged(): void
}

/** An open microphone, and the last seconds that it heard. */
export class Recorder {
  readonly ring: Ring

  private constructor(
    private readonly stream: MediaStream,
    private readonly audio: AudioContext,
  ) {
    this.ring = new Ring(audio.sampleRate, KEPT_SECONDS)
  }

  /** Rejects with a `Refusal`. Nothing is kept until `start`. */
  static async open(): Promise<Recorder> {
    if (!window.isSecureContext) throw new Refusal('microphone', INSECURE)
    let recorder: Recorder | undefined
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: UNTREATED })
      recorder = new Recorder(stream, new AudioContext())
      await recorder.audio.audioWorklet.addModule(tapUrl)
      return recorder
    } catch (error) {
      recorder?.close()
      throw new Refusal('microphone', FAULTS[(error as Error).name] ?? BUSY)
    }
  }

  get now(): number {
    return this.audio.currentTime
  }

  start(listener: Listener): void {
    const { audio, stream } = this
    const mono = { channelCount: 1, channelCountMode: 'explicit' } as const
    const tap = new AudioWorkletNode(audio, TAP, { ...mono, numberOfOutputs: 0 })
    tap.port.onmessage = ({ data }: MessageEvent<Chunk>) => {
      if (!stream.active) return
      this.ring.write(data.first, data.samples)
      listener.heard(peakOf(data.samples))
    }
    for (const track of stream.getTracks()) track.onended = () => listener.unplugged()
    audio.createMediaStreamSource(stream).connect(tap)
    if (!stream.active) listener.unplugged()
  }

  close(): void {
    for (const track of this.stream.getTracks()) track.stop()
    void this.audio.close()
  }
}
