/** The value that `share` of them do not exceed. */
export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured.')
  const sorted = [...values].sort((a, b) => a - b)
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)]
}

export const median = (values: number[]): number => percentile(values, 0.5)

export const ratio = (over: number, under: number): number => Number((over / under).toFixed(2))

export const ms = (time: number): string => `${time.toFixed(time < 10 ? 2 : 0)} ms`
