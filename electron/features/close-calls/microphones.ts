import { shallowReactive } from '@vue/reactivity'
import { refuse } from '@shared/base/refusal'
import type { MicrophoneView, Replay } from '@shared/protocol/microphone'
import type { World } from '../../platform/world'
import type { Page } from '../../server/clients'
import type { Audience } from '../../server/pages'

interface Shown {
  by: Page
  at: number
  replay: Replay
}

/** Which panels are listening, and the replay that one has put on its table's screens. None of it is stored. */
export class Microphones {
  private readonly listeners = shallowReactive(new Set<Page>())
  /** By the table that the panel had open. */
  private readonly shown = shallowReactive(new Map<number | null, Shown>())

  constructor(private readonly world: World) {}

  turnOn(panel: Page): void {
    this.listeners.add(panel)
  }

  turnOff(panel: Page): void {
    this.listeners.delete(panel)
    this.show(panel, null)
  }

  show(panel: Page, replay: Replay | null): void {
    if (replay && !this.listeners.has(panel)) {
      refuse('not-listening', 'The microphone is off, so there is no replay to show.')
    }
    for (const [tableId, { by }] of this.shown) if (by === panel) this.shown.delete(tableId)
    if (replay) this.shown.set(panel.tableId.value, { by: panel, at: this.world.uptime(), replay })
  }

  view({ role, tableId }: Audience): MicrophoneView {
    const shown = role === 'screen' ? this.shown.get(tableId) : undefined
    return { listening: this.listeners.size > 0, replay: shown ? this.replayNow(shown) : null }
  }

  /** A big screen that connects during playback picks the playhead up where it has got to. */
  private replayNow({ replay, at }: Shown): Replay {
    if (!replay.playing) return replay
    const { from, speed } = replay.playing
    return {
      ...replay,
      playing: { from: from + ((this.world.uptime() - at) / 1000) * speed, speed },
    }
  }
}
