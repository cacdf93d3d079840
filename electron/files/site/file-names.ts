import { createHash } from 'node:crypto'
import { plainWords } from '@shared/base/text'

const LONGEST_STEM = 40

/**
 * Names pages in small ASCII letters, which no disk, zip or web server folds or mangles. Starting
 * with the kind keeps a player called Con from a name that Windows reserves.
 */
export class FileNames {
  private readonly taken = new Set<string>()

  constructor(private readonly kind: 'player' | 'game' | 'tournament') {}

  /** `title` must be fit to publish. One in another script gets a digest, so that its link lasts. */
  next(title: string): string {
    const words = plainWords(title)
    const ascii = (words.slice(0, LONGEST_STEM).match(/[a-z\d]+/g) ?? []).join('-')
    const digest = /^[a-z\d ]+$/.test(words) ? '' : digestOf(title)
    const stem = [this.kind, ascii, digest].filter(Boolean).join('-')
    let name = stem
    for (let number = 2; this.taken.has(name); number += 1) name = `${stem}-${number}`
    this.taken.add(name)
    return `${name}.html`
  }
}

function digestOf(title: string): string {
  return createHash('sha256').update(title).digest('hex').slice(0, 6)
}
