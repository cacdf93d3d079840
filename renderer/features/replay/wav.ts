import type { Clip } from './clip'

/** A clip as a 16-bit WAV file, one character to a byte. Its samples must be from -1 to 1. */
export function wavOf({ samples, rate }: Clip): string {
  const two = (value: number): string => String.fromCharCode(value & 0xff, (value >> 8) & 0xff)
  const four = (value: number): string => two(value) + two(value >> 16)
  const chunk = (name: string, body: string): string => name + four(body.length) + body

  // Uncompressed, in one channel; samples and bytes a second; bytes and bits a sample.
  const format = two(1) + two(1) + four(rate) + four(2 * rate) + two(2) + two(16)
  const sound = Array.from(samples, (sample) => two(sample * 0x7fff)).join('')
  return chunk('RIFF', `WAVE${chunk('fmt ', format)}${chunk('data', sound)}`)
}
