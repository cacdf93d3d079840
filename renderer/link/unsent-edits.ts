import type { SheetEdit } from '@shared/score-sheets/edits'
import { kept, type Kept } from './kept'

export interface Unsent {
  sheetId: string
  edit: SheetEdit
}

interface Stored {
  owner: string
  edits: Unsent[]
}

/** A member of staff has two pages in one browser. */
const keyFor = (owner: string): string => (owner ? 'unsent-edits-of-guest' : 'unsent-edits')

/** All of them outlast a reload. Those with nobody's name may go on the disk, to outlast the tab too. */
export function keepUnsent(owner: string, edits: Unsent[]): void {
  const nameless = edits.filter(({ edit }) => !('name' in edit))
  write(kept.forGood, { owner, edits: nameless })
  // Last, since in a private event the two are one.
  write(kept.offDisk, { owner, edits })
}

export function keptUnsent(owner: string): Unsent[] {
  return read(kept.offDisk, owner) ?? read(kept.forGood, owner) ?? []
}

function read(store: Kept, owner: string): Unsent[] | undefined {
  try {
    const stored = JSON.parse(store.get(keyFor(owner)) ?? 'null') as Stored | null
    return stored?.owner === owner ? stored.edits : undefined
  } catch {
    // A browser that blocks storage has none.
    return undefined
  }
}

function write(store: Kept, stored: Stored): void {
  try {
    store.set(keyFor(stored.owner), stored.edits.length > 0 ? JSON.stringify(stored) : null)
  } catch {
    // With the browser's storage full or blocked, they still last as long as the page.
  }
}
