<script setup lang="ts">
import { ref, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import type { LadderRow } from '@shared/protocol/phone-table'
import { headingAbove } from '@shared/tournament/groups'
import { usePhone } from '@renderer/link/phone/phone'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'

/** A tournament's standings. The first criterion is beside the name, and the others are under it. */
const props = defineProps<{
  rows: LadderRow[]
  columns: string[]
  own: number | null
  edition: number
}>()
const phone = usePhone()
const reasons = ref<string[]>([])
const asked = ref<number | null>(null)

watch([asked, () => props.edition], async ([index], [before]) => {
  if (index !== before) reasons.value = []
  if (index === null) return
  try {
    const answer = await phone.request('why', { index })
    if (asked.value === index) reasons.value = answer.reasons
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    phone.notice = error.message
  }
})
</script>

<template>
  <div class="line headings" aria-hidden="true">
    <span class="name">Tap a name to ask why</span>
    <span>{{ columns[0] }}</span>
    <span class="others">
      <span v-for="heading in columns.slice(1)" :key="heading">{{ heading }}</span>
    </span>
  </div>
  <ol aria-label="Standings">
    <li
      v-for="(row, at) in rows"
      :key="row.index"
      :class="{ apart: at > 0 && rows[at - 1]?.index !== row.index - 1 }"
      :aria-current="row.index === own || undefined"
    >
      <h3 v-if="headingAbove(rows, at)">{{ headingAbove(rows, at) }}</h3>
      <button
        type="button"
        class="line"
        :aria-expanded="asked === row.index"
        @click="asked = asked === row.index ? null : row.index"
      >
        <span class="name">
          <b>{{ row.place ?? 'In' }}</b>
          <PlayerToken :name="row.name" :given="row.token" inline /><bdi>{{ row.name }}</bdi
          >{{ row.index === own ? ' (you)' : '' }}
        </span>
        <b role="img" :aria-label="`${columns[0]} ${row.figures?.[0]}`">{{ row.figures?.[0] }}</b>
        <span class="others">
          <span
            v-for="(figure, column) in row.figures?.slice(1)"
            :key="column"
            role="img"
            :aria-label="`${columns[column + 1]} ${figure}`"
            >{{ figure }}</span
          >
        </span>
      </button>
      <template v-if="asked === row.index">
        <p v-for="reason in reasons" :key="reason">{{ reason }}</p>
      </template>
    </li>
  </ol>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 0.5rem;
  width: 100%;
  padding: 0.3rem 0.25rem;
  border: 0;
  border-radius: 0;
  background: none;
  font-variant-numeric: tabular-nums;
  font-weight: inherit;
  text-align: right;
}

.name {
  text-align: left;
}

.name b {
  display: inline-block;
  min-width: 1.4rem;
}

.others {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  grid-column: 1 / -1;
  align-items: end;
  font-size: 0.8rem;
}

.headings {
  position: sticky;
  top: 0;
  background: var(--panel);
  /* Over the padding above it, where rows would show as they scroll. */
  box-shadow: 0 -0.6rem var(--panel);
  color: var(--muted);
  font-size: 0.75rem;
  line-height: 1.15;
}

.headings .others {
  padding-top: 0.3rem;
  font-size: 0.7rem;
}

li {
  border-top: 1px solid var(--raised);
}

h3 {
  padding: 0.7rem 0.25rem 0.1rem;
  color: var(--accent);
  font-size: 1rem;
}

.apart {
  border-top: 4px dotted var(--line);
}

[aria-current] > button {
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
}

p {
  padding: 0.35rem 0.5rem;
  background: var(--raised);
  font-size: 0.9rem;
}
</style>
