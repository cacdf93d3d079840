import type { Clip } from './clip'

/** Gives a function for the power at each frequency, in `size` samples centred on a moment. */
export function spectrumOf({ samples, rate }: Clip, size: number): (at: number) => Float32Array {
  const turn = (i: number): number => (2 * Math.PI * i) / size
  const cos = Float32Array.from({ length: size }, (_, i) => Math.cos(turn(i)))
  const sin = Float32Array.from({ length: size }, (_, i) => Math.sin(turn(i)))
  const reversed = new Uint16Array(size)
  for (let i = 1; i < size; i++) reversed[i] = (reversed[i >> 1]! >> 1) | (i & 1 ? size >> 1 : 0)
  const real = new Float32Array(size)
  const imaginary = new Float32Array(size)

  // A radix-2 Fourier transform, under a Hann window.
  return (at) => {
    const first = Math.round(at * rate) - size / 2
    for (let i = 0; i < size; i++) real[reversed[i]!] = (samples[first + i] ?? 0) * (1 - cos[i]!)
    imaginary.fill(0)
    for (let half = 1; half < size; half *= 2) {
      for (let a = 0; a < size; a = (a + half + 1) & ~half) {
        const b = a + half
        const angle = ((a & (half - 1)) * size) / (2 * half)
        const x = real[b]! * cos[angle]! + imaginary[b]! * sin[angle]!
        const y = imaginary[b]! * cos[angle]! - real[b]! * sin[angle]!
        real[b] = real[a]! - x
        imaginary[b] = imaginary[a]! - y
        real[a]! += x
        imaginary[a]! += y
      }
    }
    return real.slice(0, size / 2).map((x, bin) => (x ** 2 + imaginary[bin]! ** 2) / size ** 2)
  }
}
