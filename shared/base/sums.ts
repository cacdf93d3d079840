import { at } from './seats'

/** Without the dust of floating point, so that three thirds tie with one. */
export function settled(points: number): number {
  return Number(points.toFixed(6)) || 0
}

/** The same to the last digit in whatever order the numbers come. */
export function sumOf(numbers: readonly number[]): number {
  return settled(exactSumOf(numbers))
}

/** Of at least one. */
export function medianOf(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return (at(sorted, Math.floor(middle)) + at(sorted, Math.ceil(middle))) / 2
}

/** For a sum that goes into another: rounding twice would part totals that are equal. */
export function exactSumOf(numbers: readonly number[]): number {
  const inOrder = numbers.length > 2 ? [...numbers].sort((a, b) => a - b) : numbers
  return inOrder.reduce((sum, number) => sum + number, 0)
}
