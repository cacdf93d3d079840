import { isDeepStrictEqual } from 'node:util'
import { LONGEST_SCREEN_NAME } from '@shared/protocol/screens'
import { saveIfPossible } from '../../platform/faults'
import type { Display, DisplayHabits, KeptScreen } from '../../store/screens'
import type { SettingsStore } from '../../store/settings'
import type { Screens } from './screens'

/** Which screen each of this computer's displays is, and which one the panel belongs on. */
export class Displays {
  constructor(
    private readonly screens: Screens,
    private readonly settings: SettingsStore,
    private readonly newId: () => string,
  ) {}

  get habits(): DisplayHabits {
    return this.settings.recall('displays') ?? {}
  }

  /** A display that is new is made a screen. Two of one model have the same label, but not one screen. */
  screenOf({ id, label }: Display, attached: Display[]): KeptScreen {
    const isAway = (display: Display): boolean => !attached.some((each) => each.id === display.id)
    const known =
      this.find((display) => display.id === id) ??
      this.find((display) => display.label === label && isAway(display))
    const display = { id, label, on: known?.display?.on ?? !this.habits.startOff }
    if (!known) {
      const name = Array.from(label).slice(0, LONGEST_SCREEN_NAME).join('').trim()
      return this.screens.add({ id: this.newId(), madeBy: null, display }, name)
    }
    if (!isDeepStrictEqual(display, known.display)) this.screens.note(known.id, { display })
    return { ...known, display }
  }

  /** Whoever turns one on has a use for displays, so the next that is plugged in lights up too. */
  turnedOn(): void {
    if (this.habits.startOff) this.remember({ ...this.habits, startOff: false })
  }

  panelDraggedTo({ id, label }: Display): void {
    this.remember({ startOff: this.habits.startOff, panelOn: { id, label } })
  }

  private find(isIt: (display: Display) => boolean): KeptScreen | undefined {
    return this.screens.all.find(({ display }) => display && isIt(display))
  }

  private remember(habits: DisplayHabits): void {
    saveIfPossible(() => this.settings.remember('displays', habits))
  }
}
