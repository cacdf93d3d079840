import { shallowReactive, shallowRef } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import type { MicrophoneView, Replay } from '@shared/protocol/microphone'
import type { Role } from '@shared/protocol/roles'
import type { World } from '../../platform/world'
import type { Page } from '../../server/clients'

/** Which panels are listening, and the replay that one has put on the big screen. None of it is stored. */
export class Microphones {
  private readonly listeners = shallowReactive(new Set<Page>())
  private readonly shown = shallowRef<{ by: Page; at: number; replay: Replay } | null>(null)

  constructor(private readonly world: World) {}

  turnOn(panel: Page): void {
    this.listeners.add(panel)
  }

  turnOff(panel: Page): void {
    if (!this.listeners.delete(panel)) return
    if (this.shown.value?.by === panel) this.shown.value = null
  }

  show(panel: Page, replay: Replay | null): void {
    if (!replay && this.shown.value?.by !== panel) return
    if (!this.listeners.has(panel)) {
      refuse('not-listening', 'The microphone is off, so there is no replay to show.')
    }
    this.shown.value = replay && { by: panel, at: this.world.uptime(), replay }
  }

  view(role: Role): MicrophoneView {
    return { listening: this.listeners.size > 0, replay: role === 'screen' ? this.replay() : null }
  }

  /** A big screen that connects during playback picks the playhead up where it has got to. */
  private replay(): Replay | null {
    if (!this.shown.value) return null
    const { replay, at } = this.shown.value
    if (!replay.playing) return replay
    const { from, speed } = replay.playing
    return {
      ...replay,
      playing: { from: from + ((this.world.uptime() - at) / 1000) * speed, speed },
    }
  }
}
