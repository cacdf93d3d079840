<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Named } from '@shared/league/ledger'
import type { EarlierRuling, RulingSubject } from '@shared/protocol/rulings'
import { send } from '@renderer/link/commands'
import { useAnswer } from '@renderer/link/questions'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { shortDate } from '@renderer/ui/wording'
import { rulingText } from './wording'

const props = defineProps<{ subject: RulingSubject; player: Named }>()
const room = useRoom()
const navigation = useNavigation()

/** With no screen to look at, the room looks at the host's own display. */
const isShared =
  room.role === 'owner' && (navigation.atTable ? room.table?.screens : room.screen.screens) === 0
const shown = ref(!isShared)
const answer = useAnswer('ruling.earlier', () =>
  shown.value ? { subject: props.subject, playerId: props.player.id } : null,
)

const groups = computed(() =>
  [true, false]
    .map((thisEvent) => ({
      heading: thisEvent ? 'This event' : 'Earlier this season',
      rulings: answer.value?.rulings.filter((each) => each.thisEvent === thisEvent) ?? [],
    }))
    .filter(({ rulings }) => rulings.length > 0),
)

function toggle({ id, stands }: EarlierRuling): void {
  void send('ruling.undo', { rulingId: id, undone: stands })
}
</script>

<template>
  <section class="stack" aria-label="Earlier rulings">
    <KeyButton
      v-if="isShared"
      hotkey="E"
      :detail="shown ? '' : 'The room may see this display'"
      :aria-expanded="shown"
      @press="shown = !shown"
    >
      {{ shown ? 'Hide' : 'Show' }} earlier rulings
    </KeyButton>
    <template v-if="shown && answer">
      <p v-if="groups.length === 0" class="hint">
        <bdi>{{ player.name }}</bdi> has had no ruling this event or season.
      </p>
      <template v-for="{ heading, rulings } in groups" :key="heading">
        <h3 class="eyebrow">{{ heading }}</h3>
        <ul class="stack" :aria-label="heading">
          <li v-for="ruling in rulings" :key="ruling.id" class="row">
            <div class="grow">
              <component :is="ruling.stands ? 'b' : 's'">{{ rulingText(ruling) }}</component>
              <p class="hint">
                {{ shortDate(ruling.date) }}
                <template v-if="ruling.where">
                  · <bdi>{{ ruling.where }}</bdi>
                </template>
              </p>
              <p v-if="ruling.isIdle" class="warning">No effect: the result has no such score.</p>
              <p v-if="ruling.note" dir="auto">{{ ruling.note }}</p>
            </div>
            <KeyButton
              :aria-label="`${ruling.stands ? 'Undo' : 'Redo'} ${rulingText(ruling)}`"
              @press="toggle(ruling)"
            >
              {{ ruling.stands ? 'Undo' : 'Redo' }}
            </KeyButton>
          </li>
        </ul>
      </template>
    </template>
  </section>
</template>
