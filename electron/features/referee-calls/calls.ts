import { refuse } from '@shared/base/refusal'
import type { RefereeCall, TableCall } from '@shared/protocol/referee-calls'
import { derived } from '../../platform/changes'
import { saveIfPossible } from '../../platform/faults'
import { Allowances, type Rate } from '../../server/allowance'
import type { SeatedSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'

export interface CallNeeds extends Basics {
  /** Undefined for a device that is no longer paired, or is no longer staff. */
  staffName: (deviceId: string) => string | undefined
}

const OWNER = 'owner'
/** For each phone and tablet, so that one guest's fooling does not silence their table. */
const CALLS: Rate = { burst: 3, perSecond: 1 / 60 }

/** The tables' calls for the referee. A call belongs to a sitting, so it moves with its players. */
export class Calls {
  /** Oldest first. One that was made during a game goes with it, and any other with its table. */
  readonly open = derived((): RefereeCall[] => {
    const { refereeCalls, sittings } = this.needs.store
    return refereeCalls.all().flatMap(({ id, sittingId, madeAt, inPlay, taker }) => {
      const sitting = sittings.seated().find((each) => each.id === sittingId)
      if (!sitting || (inPlay && sitting.finished)) return []
      return { id, sittingId, tableId: sitting.tableId, madeAt, taker: this.takerOf(taker) }
    })
  })

  private readonly allowances: Allowances

  constructor(private readonly needs: CallNeeds) {
    this.allowances = new Allowances(CALLS, () => needs.world.uptime())
  }

  viewAt(sitting: SeatedSitting | undefined): TableCall | null {
    if (!sitting) return null
    const call = this.from(sitting)
    return call ? { status: call.taker ? 'coming' : 'waiting', id: call.id } : { status: 'none' }
  }

  make(sitting: SeatedSitting | undefined, caller: string): void {
    if (!sitting) refuse('no-table', 'There is no game to call the referee to. Ask the staff.')
    if (this.from(sitting)) return
    const allowance = this.allowances.of(caller)
    if (allowance.isSpent) {
      refuse('too-many-calls', 'That is a lot of calls. Wait a minute, or go and find the referee.')
    }
    const { store, world } = this.needs
    const call = { id: world.newId(), sittingId: sitting.id, madeAt: world.now() }
    store.refereeCalls.add({ ...call, inPlay: !sitting.finished })
    allowance.spend()
  }

  /** Only the table's own, and not one that it has made since. */
  takeBack(sitting: SeatedSitting | undefined, callId: string): void {
    if (sitting && this.from(sitting)?.id === callId) this.close(callId)
  }

  take(callId: string, deviceId: string | null): void {
    const { taker } = this.known(callId)
    if (taker && taker.deviceId !== deviceId) {
      refuse('call-taken', `That call has been taken by ${taker.name}.`)
    }
    this.needs.store.refereeCalls.setTaker(callId, deviceId ?? OWNER)
  }

  /** Anybody on the staff may, since whoever took it can be held up. */
  handBack(callId: string): void {
    this.needs.store.refereeCalls.setTaker(this.known(callId).id, null)
  }

  close(callId: string): void {
    this.needs.store.refereeCalls.delete(callId)
  }

  /** A reaction, so that a match which is taken up again does not bring its old call back. */
  sweep(): void {
    for (const { id } of this.needs.store.refereeCalls.all()) {
      if (!this.open().some((call) => call.id === id)) saveIfPossible(() => this.close(id))
    }
  }

  private from({ id }: SeatedSitting): RefereeCall | undefined {
    return this.open().find(({ sittingId }) => sittingId === id)
  }

  private known(callId: string): RefereeCall {
    return (
      this.open().find(({ id }) => id === callId) ??
      refuse('stale', 'That call has been taken back or closed.')
    )
  }

  private takerOf(taker: string | null): RefereeCall['taker'] {
    if (taker === OWNER) return { deviceId: null, name: 'the host' }
    const name = taker && this.needs.staffName(taker)
    return name ? { deviceId: taker, name } : null
  }
}
