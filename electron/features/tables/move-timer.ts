import { shallowRef } from '@vue/reactivity'
import type { Timer } from '@shared/engine/game'
import type { TableSettings } from '@shared/protocol/tables'
import type { World } from '../../platform/world'

const COUNTDOWN_MS = 3000
/** How far a paced wait may stray either way, so that nobody can shout on the beat. */
const UNEVENNESS = 0.2

/** Waits out the timer that a game has declared, and then submits its move. */
export class MoveTimer {
  private cancel: (() => void) | null = null
  private readonly countdownEnds = shallowRef<number | null>(null)
  /** What was left of the countdown when it was last stopped. */
  private leftMs: number | null = null

  constructor(
    private readonly world: World,
    private readonly submit: (move: unknown) => void,
  ) {}

  get countdownMs(): number | null {
    return this.countdownEnds.value === null
      ? null
      : Math.max(0, Math.round(this.countdownEnds.value - this.world.uptime()))
  }

  /** `resuming` counts the table back in, even where the game would have kept its pace. */
  start({ move, wait }: Timer<unknown>, settings: TableSettings, resuming: boolean): void {
    this.stop()
    if (typeof wait !== 'number' && !settings.playingToo) return
    const paced = wait === 'pace' && !resuming
    const counted = typeof wait === 'number' ? (this.leftMs ?? wait) : COUNTDOWN_MS
    const ms = paced ? settings.paceMs * (1 + UNEVENNESS * (2 * this.world.chance() - 1)) : counted
    this.countdownEnds.value = paced ? null : this.world.uptime() + ms
    this.cancel = this.world.after(ms, () => this.submit(move))
  }

  /** Stops, and forgets how far a game's own timer had got. */
  reset(): void {
    this.stop()
    this.leftMs = null
  }

  stop(): void {
    this.leftMs = this.countdownMs ?? this.leftMs
    this.cancel?.()
    this.cancel = null
    this.countdownEnds.value = null
  }
}
