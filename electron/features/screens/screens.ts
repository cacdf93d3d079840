import { createHash } from 'node:crypto'
import { shallowRef, type ShallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import { AUTOMATIC, MOST_SCREENS_OF_A_TOKEN } from '@shared/protocol/screens'
import { saveIfPossible } from '../../platform/faults'
import type { KeptScreen } from '../../store/screens'
import type { SettingsStore } from '../../store/settings'

/** A browser that keeps nothing is a new screen each time, and must not fill the host's list. */
const MOST_STRAYS = 3

/** Every screen that the venue knows. It outlasts the hosts, so a private event has the same ones. */
export class Screens {
  private readonly kept: ShallowRef<KeptScreen[]>

  constructor(
    private readonly settings: SettingsStore,
    private readonly isConnected: (screenId: string) => boolean,
  ) {
    this.kept = shallowRef(settings.recall('screens') ?? [])
  }

  /** Oldest first. */
  get all(): KeptScreen[] {
    return this.kept.value
  }

  byId(screenId: string | null): KeptScreen | undefined {
    return this.all.find(({ id }) => id === screenId)
  }

  known(screenId: string): KeptScreen {
    return this.byId(screenId) ?? refuse('no-such-screen', 'That screen has been forgotten.')
  }

  /** The id of the screen that a page is, or null if its token has made too many. */
  admit(token: string, key?: string, name?: string): string | null {
    const madeBy = createHash('sha256').update(token).digest('hex').slice(0, 16)
    const id = key ?? madeBy
    if (this.byId(id)) return id
    const made = this.withoutStrays().filter((screen) => screen.madeBy === madeBy)
    if (made.length >= MOST_SCREENS_OF_A_TOKEN) return null
    this.add({ id, madeBy, display: null }, name)
    return id
  }

  add(screen: Pick<KeptScreen, 'id' | 'madeBy' | 'display'>, wantedName?: string): KeptScreen {
    const others = this.withoutStrays()
    const name = freeName(others, wantedName)
    const added = { ...screen, name, showing: AUTOMATIC, chosen: wantedName !== undefined }
    this.keepAnyhow([...others, added])
    return added
  }

  /** For what the host has asked for, which is refused if it cannot be saved. */
  change(screenId: string, changes: Partial<KeptScreen>): void {
    this.keep(this.withChange(this.known(screenId).id, { ...changes, chosen: true }))
  }

  /** For what has happened anyway. */
  note(screenId: string, changes: Partial<KeptScreen>): void {
    this.keepAnyhow(this.withChange(screenId, changes))
  }

  forget(screenId: string): void {
    if (this.byId(screenId)) this.keep(this.all.filter(({ id }) => id !== screenId))
  }

  /** For when an erasure has rewritten the stored names. */
  rereadNames(): void {
    const names = new Map(this.settings.recall('screens')?.map(({ id, name }) => [id, name]))
    this.kept.value = this.all.map((each) => ({ ...each, name: names.get(each.id) ?? each.name }))
  }

  private withChange(screenId: string, changes: Partial<KeptScreen>): KeptScreen[] {
    return this.all.map((screen) => (screen.id === screenId ? { ...screen, ...changes } : screen))
  }

  private withoutStrays(): KeptScreen[] {
    const strays = this.all.filter(({ id, chosen }) => !chosen && !this.isConnected(id))
    const dropped = strays.slice(0, -MOST_STRAYS)
    return this.all.filter((screen) => !dropped.includes(screen))
  }

  private keep(screens: KeptScreen[]): void {
    this.settings.remember('screens', screens)
    this.kept.value = screens
  }

  /** A full disk must not keep a projector dark. */
  private keepAnyhow(screens: KeptScreen[]): void {
    saveIfPossible(() => this.settings.remember('screens', screens))
    this.kept.value = screens
  }
}

function freeName(others: KeptScreen[], wanted?: string): string {
  const taken = new Set(others.map(({ name }) => name))
  if (wanted !== undefined && !taken.has(wanted)) return wanted
  let number = wanted === undefined ? 1 : 2
  while (taken.has(`${wanted ?? 'Screen'} ${number}`)) number += 1
  return `${wanted ?? 'Screen'} ${number}`
}
