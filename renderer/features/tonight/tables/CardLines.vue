<script setup lang="ts">
import { Crown } from '@lucide/vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import { computed } from 'vue'
import { useTonight } from '../tonight'
import type { CardLine } from './card-face'

const props = defineProps<{ lines: CardLine[]; paired: boolean }>()
const tonight = useTonight()

/** A team's name is nobody's, and has no menu. */
const rows = computed(() =>
  props.lines.map((line) => ({
    ...line,
    id: tonight.present.find(({ name }) => name === line.name)?.id,
  })),
)
</script>

<template>
  <ul :class="{ paired }">
    <li v-for="(row, index) in rows" :key="index" :class="{ won: row.won }">
      <component
        :is="row.id ? 'button' : 'span'"
        class="who"
        :title="row.name"
        v-bind="row.id && { type: 'button', 'aria-haspopup': 'dialog' }"
        @click="tonight.chosenId = row.id ?? null"
      >
        <PlayerToken :name="row.name" />
        <bdi class="clipped">{{ row.name }}</bdi>
      </component>
      <Crown v-if="row.won" role="img" aria-label="won" />
      {{ row.figure && ' ' }}
      <b v-if="row.figure">{{ row.figure }}</b>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  column-gap: 0.7rem;
}

.paired {
  grid-template-columns: repeat(2, minmax(0, 1fr));
  font-size: 0.92rem;
}

li,
.who {
  display: flex;
  align-items: center;
  gap: 0.25rem;
  min-width: 0;
}

.who {
  --token: 1.25rem;

  flex: 1;
  gap: 0.45rem;
  min-height: 1.5rem;
  padding: 0;
  border: 0;
  border-radius: 0.3rem;
  background: none;
  text-align: start;
}

button {
  cursor: pointer;
}

button:hover bdi {
  text-decoration: underline;
}

.paired .who {
  --token: 1.05rem;

  gap: 0.25rem;
}

.won {
  color: var(--accent);
  font-weight: 700;
}

svg {
  flex: none;
  width: 1em;
  height: 1em;
}

b {
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

@media (pointer: coarse) {
  .who {
    min-height: 2.2rem;
  }
}
</style>
