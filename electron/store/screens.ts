import type { Showing } from '@shared/protocol/screens'

/** A display's id can change between plugs, so its label is remembered too. */
export interface Display {
  id: number
  label: string
}

export interface KeptScreen {
  id: string
  name: string
  showing: Showing
  /** Whether anybody has paired, named or set it. One that has only turned up may be dropped. */
  chosen: boolean
  /** Stands for the token that it first came with. */
  madeBy: string | null
  /** For one of this computer's own. */
  display: (Display & { on: boolean }) | null
}

/** How the desktop app uses this computer's displays. */
export interface DisplayHabits {
  /** Whether one that has not been seen before is left alone. */
  startOff?: boolean
  /** The one that the panel opens on. */
  panelOn?: Display
  /** One that the panel keeps off. */
  panelNotOn?: Display
}
