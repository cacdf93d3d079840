import { photoPortrait } from '@shared/decks/photos'
import { saveIfPossible } from '../../platform/faults'
import type { Basics } from '../basics'

const SWEEP_MS = 6 * 60 * 60_000

/** Gives the `portrait` for a JPEG from the `PhotoQueue`. If no card takes it within a day, it is swept. */
export function keepPhoto({ store, world }: Basics, jpeg: Uint8Array): string {
  const id = world.newId()
  store.photos.add(id, jpeg, world.now())
  return photoPortrait(id)
}

/** Returns the function that stops it. */
export function sweepPhotosRegularly({ store, world }: Basics): () => void {
  let cancel: () => void
  function sweep(): void {
    saveIfPossible(() => store.photos.sweep(world.now()))
    cancel = world.after(SWEEP_MS, sweep)
  }
  sweep()
  return () => cancel()
}
