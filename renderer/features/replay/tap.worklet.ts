import { TAP, type Chunk } from './chunk'

// The DOM's types leave out what is global on the audio thread.
declare const currentFrame: number
declare const AudioWorkletProcessor: new () => { port: MessagePort }
declare function registerProcessor(name: string, processor: new () => object): void

const CHUNK_SAMPLES = 2048

/** Hands the microphone's sound to the page, stamped here so that a busy page cannot shift it. */
class Tap extends AudioWorkletProcessor {
  private readonly chunk: Chunk = { first: 0, samples: new Float32Array(CHUNK_SAMPLES) }
  private filled = 0

  process(inputs: Float32Array[][]): boolean {
    const block = inputs[0]?.[0]
    if (!block) return true
    if (this.filled === 0) this.chunk.first = currentFrame
    this.chunk.samples.set(block, this.filled)
    this.filled = (this.filled + block.length) % CHUNK_SAMPLES
    if (this.filled === 0) this.port.postMessage(this.chunk)
    return true
  }
}

registerProcessor(TAP, Tap)
