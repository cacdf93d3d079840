import { shallowRef } from 'vue'
import type { Replay } from '@shared/protocol/microphone'

/** What this panel has put on the big screen. Its own dealer view is not told by the host. */
export const shownReplay = shallowRef<Replay | null>(null)
