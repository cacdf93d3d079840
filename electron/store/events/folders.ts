import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { z } from 'zod'
import type { PrivateEvent } from '@shared/protocol/private-events'
import { putInPlace, syncFolder } from '../backups/copy'
import { remove, rename } from '../retrying'

const ALL_EVENTS = 'private-events'
const HEADING = 'event.json'
const ON = 'on'
/** The ending of a folder that is being made or erased, and so is no event. */
const PARTIAL = '.partial'
const EVENT_ID = /^[\da-f-]{36}$/

const headingSchema = z.object({ name: z.string(), startedAt: z.number() })

export function isEventFolder(folder: string): boolean {
  return basename(dirname(folder)) === ALL_EVENTS && EVENT_ID.test(basename(folder))
}

/** A data folder's private events. Each is a data folder of its own, backups and all. */
export class EventFolders {
  private readonly root: string

  constructor(dataFolder: string) {
    this.root = join(dataFolder, ALL_EVENTS)
  }

  /** Newest first. No database is opened, so a damaged event can still be named and erased. */
  list(): PrivateEvent[] {
    return this.names()
      .filter((name) => EVENT_ID.test(name))
      .map((id) => ({ id, ...this.headingOf(id) }))
      .sort((a, b) => b.startedAt - a.startedAt)
  }

  /** The one that a launch goes back into. */
  leftOn(): PrivateEvent | undefined {
    return this.list().find(({ id }) => existsSync(join(this.pathOf(id), ON)))
  }

  pathOf(eventId: string): string {
    return join(this.root, eventId)
  }

  markOn(eventId: string): void {
    writeFileSync(join(this.pathOf(eventId), ON), '')
    syncFolder(this.pathOf(eventId))
  }

  async markOff(eventId: string): Promise<void> {
    await remove(join(this.pathOf(eventId), ON))
    syncFolder(this.pathOf(eventId))
  }

  /** It appears whole, with all that `fill` has put in it, or not at all. */
  async create(event: PrivateEvent, fill: (folder: string) => Promise<void>): Promise<void> {
    const { id, ...heading } = event
    const draft = this.pathOf(id) + PARTIAL
    try {
      await mkdir(draft, { recursive: true })
      await writeFile(join(draft, HEADING + PARTIAL), JSON.stringify(heading))
      await putInPlace(join(draft, HEADING + PARTIAL), join(draft, HEADING))
      await fill(draft)
      await rename(draft, this.pathOf(id))
      syncFolder(this.root)
    } finally {
      await this.sweep()
    }
  }

  /** After the rename, a crash cannot stop it: the next launch sweeps up. */
  async erase(eventId: string): Promise<void> {
    const doomed = this.pathOf(eventId) + PARTIAL
    await rename(this.pathOf(eventId), doomed)
    syncFolder(this.root)
    await remove(doomed)
  }

  async sweep(): Promise<void> {
    const partial = this.names().filter((name) => name.endsWith(PARTIAL))
    await Promise.allSettled(partial.map((name) => remove(this.pathOf(name))))
  }

  private names(): string[] {
    try {
      return readdirSync(this.root)
    } catch {
      // Whatever is wrong with the folder is said when an event cannot be added to it.
      return []
    }
  }

  private headingOf(eventId: string): Omit<PrivateEvent, 'id'> {
    try {
      const text = readFileSync(join(this.pathOf(eventId), HEADING), 'utf8')
      return headingSchema.parse(JSON.parse(text))
    } catch {
      return { name: 'Unnamed event', startedAt: 0 }
    }
  }
}
