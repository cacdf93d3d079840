<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { SittingView } from '@shared/protocol/tables'
import { send } from '@renderer/link/commands'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import PlayerName from '@renderer/ui/show/PlayerName.vue'
import { clockTime } from '@renderer/ui/wording'
import DecisionLine from './DecisionLine.vue'
import VoteCount from './VoteCount.vue'
import VoteQuestion from './VoteQuestion.vue'

const props = defineProps<{ sitting: SittingView }>()
const room = useRoom()

const ticked = ref<string[]>([])
const asking = ref(false)
const log = useTemplateRef('log')

const own = computed(() => room.decisions.find(({ sittingId }) => sittingId === props.sitting.id))
const involved = computed(() => props.sitting.players.filter(({ id }) => ticked.value.includes(id)))
const fields = computed(() => ({
  sittingId: props.sitting.id,
  playerIds: involved.value.map(({ id }) => id),
}))

function toggle(id: string): void {
  const others = ticked.value.filter((other) => other !== id)
  ticked.value = ticked.value.includes(id) ? others : [...others, id]
}

watch(
  () => own.value?.vote?.ballotId,
  () => (asking.value = false),
)
// On a phone the outcome is below the fold.
watch(
  () => own.value?.log[0]?.id,
  () => log.value?.firstElementChild?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section class="stack" aria-label="Close call">
    <h3 class="eyebrow">Close call</h3>
    <VoteCount v-if="own?.vote" :key="own.vote.ballotId" :vote="own.vote" />
    <template v-else>
      <div class="row" role="group" aria-label="Who is involved?">
        <p class="hint">Who is involved?</p>
        <KeyButton
          v-for="{ id, name } in sitting.players"
          :key="id"
          class="name"
          :aria-pressed="ticked.includes(id)"
          @press="toggle(id)"
        >
          <PlayerName :name="name" />
        </KeyButton>
      </div>
      <VoteQuestion v-if="asking" v-bind="fields" @back="asking = false" />
      <div v-else class="row choices">
        <KeyButton hotkey="C" @press="send('decision.toss', { sittingId: sitting.id })">
          Toss a coin
        </KeyButton>
        <KeyButton
          hotkey="P"
          :detail="involved.length > 0 ? 'Of those involved' : 'Of everybody here'"
          @press="send('decision.draw', fields)"
        >
          Random player
        </KeyButton>
        <KeyButton hotkey="V" detail="Of the others" @press="asking = true">Vote</KeyButton>
      </div>
    </template>
    <ol v-if="own?.log.length" ref="log" aria-label="Close calls at this game" aria-live="polite">
      <li v-for="decision in own.log" :key="decision.id">
        <span class="hint">{{ clockTime(decision.madeAt) }}</span>
        <DecisionLine :decision="decision" />
      </li>
    </ol>
  </section>
</template>

<style scoped>
.name {
  max-width: 100%;
}

.choices {
  align-items: stretch;
}

.choices > .key-button {
  flex: 1 1 auto;
}

li {
  display: flex;
  align-items: baseline;
  gap: 0.6rem;
  padding-block: 0.2rem;
}

li > .hint {
  flex: none;
}

li:first-child :deep(b) {
  color: var(--accent);
  font-size: 1.4rem;
}
</style>
