<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { Refusal } from '@shared/base/refusal'
import { ROWS_TO_A_PAGE, type LadderRow, type PhoneStandings } from '@shared/protocol/phone-table'
import { isolated, pointsText } from '@renderer/ui/wording'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import PlayerToken from '@renderer/ui/show/PlayerToken.vue'
import DecidingRows from './DecidingRows.vue'

const props = defineProps<{ standings: PhoneStandings }>()
defineEmits<{ close: [] }>()

const phone = usePhone()
const list = useTemplateRef<HTMLElement>('list')
/** Null for the leaders and the player's neighbours, which come unasked. */
const page = ref<number | null>(null)
const fetched = shallowRef<LadderRow[] | null>(null)

const rows = computed(() => fetched.value ?? props.standings.rows)
const scored = computed(() => rows.value.some(({ points }) => points !== null))
const hasMore = computed(() => {
  const shown = page.value === null ? rows.value.length : (page.value + 1) * ROWS_TO_A_PAGE
  return shown < props.standings.count
})

watch([page, () => props.standings.edition], async ([wanted], [before]) => {
  if (wanted === null) return
  try {
    fetched.value = (await phone.request('standings', { page: wanted })).rows
    if (wanted !== before) list.value?.scrollIntoView()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    phone.notice = error.message
  }
})

watch(list, (shown) => shown?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <PhoneTask title="Standings" :hint="isolated(standings.title)">
    <div v-if="standings.columns.length > 0" ref="list">
      <DecidingRows
        :rows="rows"
        :columns="standings.columns"
        :own="standings.own"
        :edition="standings.edition"
      />
    </div>
    <table v-else ref="list">
      <thead>
        <tr>
          <th>Place</th>
          <th class="name">Name</th>
          <template v-if="scored">
            <th>Played</th>
            <th>Points</th>
          </template>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="({ index, place, name, token, played, points }, at) in rows"
          :key="index"
          :class="{ apart: at > 0 && rows[at - 1]?.index !== index - 1 }"
          :aria-current="index === standings.own || undefined"
        >
          <td>{{ place ?? (scored ? '–' : 'In') }}</td>
          <th scope="row" class="name">
            <PlayerToken :name="name" :given="token" inline /><bdi>{{ name }}</bdi
            >{{ index === standings.own ? ' (you)' : '' }}
          </th>
          <template v-if="scored">
            <td>{{ played }}</td>
            <td>{{ points === null ? '' : pointsText(points) }}</td>
          </template>
        </tr>
      </tbody>
    </table>
    <button v-if="page" type="button" @click="page -= 1">Previous {{ ROWS_TO_A_PAGE }}</button>
    <template #actions>
      <div :class="hasMore ? 'pair' : 'stack'">
        <button type="button" @click="$emit('close')">Back</button>
        <button v-if="hasMore" type="button" @click="page = (page ?? -1) + 1">
          {{ page === null ? 'Everybody' : `Next ${ROWS_TO_A_PAGE}` }}
        </button>
      </div>
    </template>
  </PhoneTask>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: 0.35rem 0.25rem;
  font-weight: inherit;
  text-align: right;
}

thead {
  color: var(--muted);
  font-size: 0.75rem;
}

.name {
  width: 100%;
  padding-left: 0.6rem;
  text-align: left;
  overflow-wrap: anywhere;
}

tbody tr {
  border-top: 1px solid var(--raised);
}

tbody .apart {
  border-top: 4px dotted var(--line);
}

[aria-current] {
  background: var(--attention);
  color: var(--ink);
  font-weight: 800;
}
</style>
