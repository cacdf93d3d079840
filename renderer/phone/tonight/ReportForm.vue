<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { nameKey } from '@shared/base/text'
import type { KnownGame } from '@shared/league/known-games'
import type { Blank } from '@shared/protocol/phone-table'
import { isolated } from '@renderer/ui/wording'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { newDraft, presetFor, reportOf, type Draft, type Way } from './draft'
import GameChoice from './GameChoice.vue'
import OrderEntry from './OrderEntry.vue'
import ScoreEntry from './ScoreEntry.vue'
import WinnerEntry from './WinnerEntry.vue'

const props = defineProps<{ blank: Blank }>()
const emit = defineEmits<{ close: [] }>()

const WAYS: Record<Way, { label: string; task: string }> = {
  scores: { label: 'Scores', task: 'Type the scores' },
  order: { label: 'Order', task: 'Tap in finishing order' },
  winners: { label: 'Winners', task: 'Who won?' },
  together: { label: 'Co-op', task: 'How did you all do?' },
}

const phone = usePhone()
const draft = defineModel<Draft>({ required: true })
const untouched = JSON.stringify(newDraft(props.blank))
const choosing = ref(draft.value.game === '' || draft.value.typedTitle !== null)
const games = shallowRef<KnownGame[]>([])
const ways = (Object.keys(WAYS) as Way[]).filter((way) => way !== 'together' || !props.blank.fixed)
const report = computed(() => reportOf(draft.value))

void phone.act(async () => {
  games.value = (await phone.request('games', {})).games
  if (JSON.stringify(draft.value) === untouched && !choosing.value) choose(draft.value.game)
})

function choose(title: string): void {
  const known = games.value.find(({ game }) => nameKey(game) === nameKey(title))
  draft.value.game = known?.game ?? title
  if (known && !report.value) presetFor(draft.value, known, props.blank)
  stopChoosing()
}

function stopChoosing(): void {
  draft.value.typedTitle = null
  choosing.value = false
}

async function send(): Promise<void> {
  if (!report.value) return
  const { tableId, turn } = props.blank
  const fields = { tableId, turn, game: draft.value.game, ...report.value }
  if (await phone.act(() => phone.request('report', fields))) emit('close')
}
</script>

<template>
  <GameChoice
    v-if="choosing"
    v-model:typed="draft.typedTitle"
    :games="games"
    @choose="choose"
    @back="draft.game ? stopChoosing() : emit('close')"
  />
  <PhoneTask
    v-else
    :title="WAYS[draft.way].task"
    :hint="blank.fixed ? `${blank.title} · ${isolated(draft.game)}` : undefined"
  >
    <button v-if="!blank.fixed" type="button" class="game" @click="choosing = true">
      <bdi>{{ draft.game }}</bdi> <span class="hint">Change</span>
    </button>
    <div class="ways" role="group" aria-label="Decided by">
      <button
        v-for="way in ways"
        :key="way"
        type="button"
        :aria-pressed="way === draft.way"
        @click="draft.way = way"
      >
        {{ WAYS[way].label }}
      </button>
    </div>
    <ScoreEntry v-if="draft.way === 'scores'" v-model="draft" :sides="blank.sides" @done="send" />
    <OrderEntry v-else-if="draft.way === 'order'" v-model="draft" :sides="blank.sides" />
    <WinnerEntry v-else-if="draft.way === 'winners'" v-model="draft" :blank="blank" />
    <template v-else>
      <button type="button" :aria-pressed="draft.won === true" @click="draft.won = true">
        We won
      </button>
      <button type="button" :aria-pressed="draft.won === false" @click="draft.won = false">
        We lost
      </button>
    </template>
    <template #actions>
      <div class="ends">
        <button type="button" @click="emit('close')">Cancel</button>
        <button type="button" class="primary" :disabled="!report" @click="send">Send</button>
      </div>
    </template>
  </PhoneTask>
</template>

<style scoped>
.game {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.6rem;
  text-align: start;
}

.game .hint {
  flex: none;
}

.ways {
  display: flex;
  gap: 0.35rem;
}

.ways button {
  flex: auto;
  padding-inline: 0;
  font-size: 0.9rem;
}

.ends {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.6rem;
}
</style>
