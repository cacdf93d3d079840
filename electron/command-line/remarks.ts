import { remarkText } from '@shared/protocol/import-summary'
import type { Layout, Remark } from '@shared/league/readings'
import type { Capped } from '@shared/protocol/imports'

/** A remark may quote a cell, and a cell may hold line ends or a terminal's escapes. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
}

export function notify(notice: string): void {
  console.error(oneLine(notice))
}

export function printRemarks(verb: string, { first, count }: Capped<Remark>, layout: Layout): void {
  for (const remark of first) {
    notify(`${verb}${remark.line > 0 ? '' : ':'} ${remarkText(remark, layout)}`)
  }
  if (count > first.length) notify(`${verb} ${count - first.length} more.`)
}
