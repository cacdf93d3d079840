import { Refusal } from '@shared/engine/refusal'
import { checkPhotoSize, photoPortrait } from '@shared/people/photos'
import type { PhotoFile } from '../files/photos/develop'
import { saveIfPossible } from '../store/faults'
import { unlessCancelled, type Hire, type Hired } from '../work/hire'
import type { PhotoDesk } from '../work/photo-desk'
import type { Services } from './services'

export type { PhotoFile }

const IDLE_MS = 2000
const WORKER_GONE = ['stopped', 'cancelled', 'out-of-memory']
const SWEEP_MS = 6 * 60 * 60_000

/**
 * The one way in for a photo, which gives the card's `portrait`. Throws a `Refusal` that names the
 * file. A photo that no card has taken within a day is swept.
 */
export async function addPhoto(
  means: Pick<Services, 'store' | 'world' | 'hire'>,
  file: PhotoFile,
  signal?: AbortSignal,
): Promise<string> {
  return keepPhoto(means, await developPhoto(means.hire, file, signal))
}

/** The first half of `addPhoto`, which stores nothing. */
export async function developPhoto(
  hire: Hire,
  file: PhotoFile,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  checkPhotoSize(file.name, file.bytes.length)
  const darkroom = darkrooms.get(hire) ?? new Darkroom(hire)
  darkrooms.set(hire, darkroom)
  return darkroom.develop(file, signal)
}

/** The second half, for what `developPhoto` gave. It can be part of a transaction. */
export function keepPhoto(
  { store, world }: Pick<Services, 'store' | 'world'>,
  jpeg: Uint8Array,
): string {
  const id = world.newId()
  store.photos.add(id, jpeg, world.now())
  return photoPortrait(id)
}

/** Returns the function that stops it. */
export function sweepPhotosRegularly({ store, world }: Services): () => void {
  let cancel: () => void
  function sweep(): void {
    saveIfPossible(() => store.photos.sweep(world.now()))
    cancel = world.after(SWEEP_MS, sweep)
  }
  sweep()
  return () => cancel()
}

/**
 * Takes one photo at a time, since a large one needs hundreds of megabytes. Its worker stays
 * for a run of photos, and then goes and gives the memory back.
 */
class Darkroom {
  private desk: Hired<PhotoDesk> | null = null
  private queue: Promise<unknown> = Promise.resolve()
  private closing: NodeJS.Timeout | undefined

  constructor(private readonly hire: Hire) {}

  develop(file: PhotoFile, signal?: AbortSignal): Promise<Uint8Array> {
    const done = this.queue.then(() => {
      clearTimeout(this.closing)
      const desk = (this.desk ??= this.hire('photo'))
      return unlessCancelled(desk, signal, () => desk.call('develop', file))
    })
    this.queue = done
      .catch((error: unknown) => {
        if (!(error instanceof Refusal) || WORKER_GONE.includes(error.code)) this.close()
      })
      .then(() => (this.closing = setTimeout(() => this.close(), IDLE_MS).unref()))
    return done
  }

  private close(): void {
    this.desk?.dismiss()
    this.desk = null
  }
}

const darkrooms = new WeakMap<Hire, Darkroom>()
