<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { CardId } from '@shared/games/people/cards'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import CardStrip from './CardStrip.vue'
import FactsCompared from './FactsCompared.vue'
import type { Listed } from './match'

/** The table's cards above and the hand below, with the facts of one from each between them. */
const props = defineProps<{
  title: string
  hint?: string
  player?: string
  table: Listed[]
  hand: Listed[]
  theirs: CardId | null
  mine: CardId | null
  /** What to hold `mine` against while no card on the table is chosen. */
  otherwise?: CardId
  /** What the `overview` slot shows: "Grid". */
  overview: string
}>()
const emit = defineEmits<{ theirs: [card: CardId]; mine: [card: CardId] }>()

const surveying = ref(false)
const compared = computed(() =>
  [...new Set([props.theirs ?? props.otherwise ?? null, props.mine])].filter(
    (card) => card !== null,
  ),
)

function read(whose: 'theirs' | 'mine', card: CardId): void {
  surveying.value = false
  if (whose === 'mine') emit('mine', card)
  else emit('theirs', card)
}

watch(
  () => props.theirs === null,
  () => (surveying.value = false),
)
</script>

<template>
  <PhoneTask :title="title" :hint="hint" :player="player">
    <div class="table">
      <button type="button" :aria-pressed="surveying" @click="surveying = !surveying">
        {{ overview }}
      </button>
      <CardStrip
        label="On the table"
        :cards="table"
        :current="theirs"
        @tap="read('theirs', $event)"
      >
        <slot name="first" />
      </CardStrip>
    </div>
    <slot v-if="surveying" name="overview" :read="(card: CardId) => read('theirs', card)" />
    <FactsCompared v-else-if="compared.length > 0" :cards="compared" />
    <template v-if="hand.length > 0" #actions>
      <CardStrip
        class="hand"
        label="Your hand"
        :cards="hand"
        :current="mine"
        @tap="read('mine', $event)"
      />
      <slot name="actions" />
    </template>
  </PhoneTask>
</template>

<style scoped>
.table {
  position: sticky;
  top: -0.3rem;
  z-index: 1;
  border-radius: 0.6rem;
  background: var(--panel);
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 4px;
}

.table > button {
  height: 54px;
  padding: 0 0.4rem;
  font-size: 0.85rem;
}

/* A sixth card then shows its edge on the narrowest phone. */
.hand > :deep(button) {
  flex-shrink: 1;
}
</style>
