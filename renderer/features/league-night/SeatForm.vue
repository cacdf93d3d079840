<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, nextTick, ref, toRefs } from 'vue'
import { attempt, parseOrRefuse, Refusal } from '@shared/base/refusal'
import { titleOf, titlesAfter } from '@shared/games/titles'
import { splitOf, TABLE_SIZES, tableSizeSchema } from '@shared/league/split'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import { useDialogDraft } from '@renderer/link/draft'
import { vFocus } from '@renderer/ui/focus'
import IconButton from '@renderer/ui/IconButton.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { useAnswer } from '@renderer/link/questions'
import SuggestField from '@renderer/features/score-pad/SuggestField.vue'
import { useLeagueNight } from './league-night'
import { splitText } from './split-text'

interface Choices {
  size: number
  game: string
  sittingOut: Record<string, boolean>
}

const USUAL_SIZE = 4

const props = defineProps<{ round: number }>()
const emit = defineEmits<{ seated: [] }>()
const leagueNight = useLeagueNight()
const played = useAnswer('league.games', () => ({}))

const { evening } = useRoom()
const { draft, close } = useDialogDraft<Choices>(
  `seating ${evening?.session?.id} ${props.round}`,
  {
    size: evening?.tableSize ?? USUAL_SIZE,
    game: titleOf(leagueNight.seating?.game ?? ''),
    sittingOut: {},
  },
  () => emit('seated'),
)
const { size, game, sittingOut } = toRefs(draft.value)
const drawing = ref(false)

const titles = computed(() => titlesAfter(played.value?.games))
const without = computed(() =>
  leagueNight.present.flatMap(({ id }) => (sittingOut.value[id] ? id : [])),
)
const split = computed(() =>
  attempt(() =>
    splitOf(leagueNight.present.length - without.value.length, {
      size: parseOrRefuse(tableSizeSchema, Number(size.value), 'The table size'),
      game: game.value,
    }),
  ),
)
const label = computed(() => {
  if (props.round === leagueNight.seating?.round) return 'Draw again'
  return props.round === 1 ? 'Seat tonight' : `Seat round ${props.round}`
})

function resize(step: number): void {
  const next = Math.round(Number(size.value)) + step
  size.value = Math.min(TABLE_SIZES.max, Math.max(TABLE_SIZES.min, next))
}

async function draw(): Promise<void> {
  if (drawing.value) return
  drawing.value = true
  // The game's field may be handing over its text on this same key.
  await nextTick()
  const choice = { size: size.value, game: game.value || undefined, without: without.value }
  const reply = await send('seating.draw', { round: props.round, ...choice })
  drawing.value = false
  if (reply !== undefined) close()
}
</script>

<template>
  <div class="row">
    <label class="grow" for="table-size">Players to a table</label>
    <IconButton :icon="Minus" label="Smaller tables" data-repeats @click="resize(-1)" />
    <input
      id="table-size"
      v-model="size"
      v-focus="leagueNight.seating !== null"
      type="number"
      v-bind="TABLE_SIZES"
      @keydown.enter.exact="draw"
    />
    <IconButton :icon="Plus" label="Larger tables" data-repeats @click="resize(1)" />
  </div>
  <SuggestField
    aria-label="Game"
    placeholder="Game, if all play the same"
    :value="game"
    :choices="titles"
    :tag-of="() => ''"
    @pick="game = $event"
  />
  <details v-if="leagueNight.present.length > TABLE_SIZES.min">
    <summary>Sitting out: {{ without.length || 'nobody' }}</summary>
    <div class="pairs">
      <CheckField
        v-for="{ id, name } in leagueNight.present"
        :key="id"
        :model-value="sittingOut[id] ?? false"
        @update:model-value="sittingOut[id] = $event"
      >
        <bdi>{{ name }}</bdi>
      </CheckField>
    </div>
  </details>
  <div role="status">
    <p v-if="leagueNight.present.length < TABLE_SIZES.min" class="hint">
      Check in those who are here, and their tables will show here.
    </p>
    <p v-else-if="split instanceof Refusal" class="warning">{{ split.message }}</p>
    <p v-else class="prompt">{{ splitText(split) }}</p>
  </div>
  <KeyButton
    hotkey="Ctrl Enter"
    primary
    large
    :disabled="drawing || split instanceof Refusal"
    @press="draw"
  >
    {{ drawing ? 'Seating…' : label }}
  </KeyButton>
</template>

<style scoped>
.pairs {
  max-height: 11rem;
  padding: 0.25rem;
  overflow-y: auto;
}
</style>
