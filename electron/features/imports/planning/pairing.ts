/**
 * Pairs as many of a file's rows as can be with records that are already here, one to one, and says
 * which rows were paired. Each row and each record is the list of texts that it may be known by.
 * A row's are tried in order.
 */
export function pairUp(rows: readonly string[][], records: readonly string[][]): boolean[] {
  const recordsKnownBy = new Map<string, number[]>()
  for (const [record, texts] of records.entries()) {
    for (const text of new Set(texts)) {
      const others = recordsKnownBy.get(text)
      if (others) others.push(record)
      else recordsKnownBy.set(text, [record])
    }
  }
  const rowOf = new Map<number, number>()
  const paired = rows.map(() => false)
  const passed = new Map<string, number>()

  function takeFree(row: number, text: string): boolean {
    const candidates = recordsKnownBy.get(text)
    if (!candidates) return false
    let index = passed.get(text) ?? 0
    while (rowOf.has(candidates[index] ?? -1)) index += 1
    passed.set(text, index)
    const record = candidates[index]
    if (record !== undefined) rowOf.set(record, row)
    return record !== undefined
  }

  /** A corrected result answers to two rows, and may have gone to the one that has another match. */
  function takeByMovingAnother(row: number, tried: Set<string>): boolean {
    for (const text of rows[row] ?? []) {
      if (tried.has(text) || !recordsKnownBy.has(text)) continue
      tried.add(text)
      if (takeFree(row, text)) return true
      for (const record of recordsKnownBy.get(text) ?? []) {
        if (!takeByMovingAnother(rowOf.get(record) ?? row, tried)) continue
        rowOf.set(record, row)
        return true
      }
    }
    return false
  }

  for (const [row, [surest = '']] of rows.entries()) paired[row] = takeFree(row, surest)
  // A text that led nowhere still does, until some pair is changed.
  const tried = new Set<string>()
  for (const row of rows.keys()) {
    if (paired[row]) continue
    paired[row] = takeByMovingAnother(row, tried)
    if (paired[row]) tried.clear()
  }
  return paired
}
