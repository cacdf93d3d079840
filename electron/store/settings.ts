import type { Wifi } from '@shared/protocol/devices'
import type { Address, AdmissionMode } from '@shared/protocol/phones'
import type { PanelNotes } from '@shared/protocol/private-events'
import { DEFAULT_SETTINGS, type Settings } from '@shared/protocol/settings'
import { derived } from '../platform/changes'
import type { Queries } from './queries'
import type { DisplayHabits, KeptScreen } from './screens'

export interface AdmissionSettings {
  on: boolean
  mode: AdmissionMode
  code: string
  /** When the evening that all this holds for is over. */
  until: number
  /** The ids of the phones that have been connected, in the order that they came. */
  present: string[]
  /** Whether nobody turned them on but `--lan`. */
  unattended?: boolean
}

export interface KeptPin {
  salt: string
  /** What scrypt makes of the PIN. */
  key: string
  /** How many tries in a row were wrong, and when the last one was. */
  wrong: number
  triedAt: number
  removedAt: number | null
}

/** How a card's person is known on other cards. */
export interface Likeness {
  deckId: string
  proofs: string[]
  hints: string[]
}

/** Whom to erase. It is asked of the venue's data, each private event's, and all their backups. */
export interface Erasure {
  /** `withCards` takes the cards in their name from other data, which the host cannot look at. */
  player?: { id: string; names: string[]; withCards?: boolean }
  /** A deck that goes whole. */
  deckId?: string
  cardIds?: string[]
  likeness?: Likeness
}

/** What the host keeps for itself from one launch to the next. */
interface Remembered {
  preferences: Partial<Settings>
  port: number
  /** The one that the referee picked for phones. */
  address: Address | null
  door: AdmissionSettings
  deviceCommands: string[]
  wifi: Wifi
  pin: KeptPin
  screens: KeptScreen[]
  displays: DisplayHabits
  logoPath: string | null
  /** Only a private event's data has this. */
  privateSince: number
  panelNotes: PanelNotes
  /** The deck that guests are asked to send a card for. */
  askingFor: string | null
  owedErasures: Erasure[]
}

export class SettingsStore {
  /** By key, so that a change to one setting leaves alone what is made from the others. */
  private readonly texts = new Map<keyof Remembered, () => string | undefined>()

  readonly preferences = derived((): Settings => {
    return { ...DEFAULT_SETTINGS, ...this.recall('preferences') }
  })

  constructor(private readonly sql: Queries) {}

  change(changes: Partial<Settings>): void {
    this.remember('preferences', { ...this.recall('preferences'), ...changes })
  }

  /** Those that have yet to reach every file. */
  owedErasures(): Erasure[] {
    return this.recall('owedErasures') ?? []
  }

  oweErasures(erasures: Erasure[]): void {
    if (erasures.length > 0) this.remember('owedErasures', erasures)
    else this.forget('owedErasures')
  }

  recall<Key extends keyof Remembered>(key: Key): Remembered[Key] | undefined {
    const sql = 'SELECT value FROM settings WHERE key = ?'
    const read =
      this.texts.get(key) ?? derived(() => this.sql.get<{ value: string }>(sql, key)?.value)
    this.texts.set(key, read)
    const text = read()
    return text === undefined ? undefined : (JSON.parse(text) as Remembered[Key])
  }

  forget(key: keyof Remembered): void {
    this.sql.run('DELETE FROM settings WHERE key = ?', key)
  }

  remember<Key extends keyof Remembered>(key: Key, value: Remembered[Key]): void {
    this.sql.run('INSERT OR REPLACE INTO settings VALUES (?, ?)', key, JSON.stringify(value))
  }
}
