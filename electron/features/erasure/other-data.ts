import type { Backups } from '../../store/backups/backups'
import { backupsIn, openStore, type Store } from '../../store/store'

/** The venue's data or a private event's, while it is not the one in use. */
export interface OtherData {
  /** "your usual data", "the private event Team day". */
  title: string
  /** Null if it is damaged, or a newer version's. */
  store: Store | null
  backups: Backups<Store>
}

/** Where there is data beside that in use. */
export interface OtherPlaces {
  /** Lends `work` each of them in turn. To be called within a job. */
  visitOthers<Value>(work: (other: OtherData) => Promise<Value>): Promise<Value[]>
  /** Whether a private event is on, and has this deck from the venue. */
  wasCopiedIn(deckId: string): boolean
}

/** Lends `work` the data of a private event that is not on. */
export async function withKeptEvent<Value>(
  { folder, title }: { folder: string; title: string },
  now: number,
  work: (other: OtherData) => Promise<Value>,
): Promise<Value> {
  const store = await openStore(folder, now).catch(() => null)
  try {
    return await work({ title, store, backups: store?.backups ?? backupsIn(folder) })
  } finally {
    store?.close()
  }
}
