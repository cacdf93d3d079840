<script setup lang="ts">
import { computed } from 'vue'
import { listed } from '@shared/base/text'
import type { Blank, PhoneAccount } from '@shared/protocol/phone-table'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import { isolated } from '@renderer/ui/wording'
import ReportCard from './ReportCard.vue'
import RoundClock from './RoundClock.vue'
import { standingText, whereaboutsText } from './wording'

const emit = defineEmits<{ report: [blank: Blank, from?: PhoneAccount]; standings: [] }>()

const phone = usePhone()
const { views } = phone
const where = computed(() => views.table?.whereabouts)
const text = computed(() =>
  where.value
    ? whereaboutsText(where.value)
    : { title: 'You are in', detail: 'The next game will show here.' },
)
const hint = computed(() => {
  const game = where.value && 'title' in where.value ? views.table?.game : null
  const isPlain = where.value?.kind === 'table' || where.value?.kind === 'queue'
  return [text.value.detail, isPlain && game && isolated(game)].filter(Boolean).join(' · ')
})
const standing = computed(() => (views.standings ? standingText(views.standings) : ''))

function labelFor({ title, turn, fixed, here }: Blank): string {
  if (!fixed && (!here || views.table?.blanks.length !== 1)) return `Report ${isolated(title)}`
  return turn > 1 ? 'Report another game' : 'Report the result'
}

const checkIn = (): Promise<boolean> => phone.act(() => phone.request('check-in', {}))
</script>

<template>
  <PhoneTask :title="text.title" :hint="hint">
    <template v-if="views.table">
      <RoundClock v-if="views.table.tournament && views.roundTimer" :timer="views.roundTimer" />
      <ReportCard
        v-for="(report, index) in views.table.reports.filter(({ result }) => !result)"
        :key="index"
        :report="report"
        @report="emit('report', $event, report.accounts[0])"
      />
      <p v-if="views.table.team">
        Your team is <bdi>{{ views.table.team.name }}</bdi>, with
        {{ listed(views.table.team.mates.map(isolated)) }}.
      </p>
      <section v-if="views.table.others.length > 0" aria-label="Playing with">
        <p class="hint">{{ views.table.tournament ? 'Against' : 'With' }}</p>
        <ul>
          <li v-for="(name, index) in views.table.others" :key="index">
            <bdi>{{ name }}</bdi>
          </li>
        </ul>
      </section>
      <ReportCard
        v-for="(report, index) in views.table.reports.filter(({ result }) => result)"
        :key="index"
        :report="report"
      />
    </template>
    <template
      v-if="views.table?.blanks.length || views.standings || where?.kind === 'absent'"
      #actions
    >
      <button v-if="where?.kind === 'absent'" type="button" class="primary" @click="checkIn">
        Check me in
      </button>
      <button
        v-for="blank in views.table?.blanks"
        :key="blank.tableId"
        type="button"
        :class="{ primary: blank.turn === 1 }"
        @click="emit('report', blank)"
      >
        {{ labelFor(blank) }}
      </button>
      <button v-if="views.standings" type="button" @click="emit('standings')">
        Standings{{ standing && `: ${standing}` }}
      </button>
    </template>
  </PhoneTask>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  font-size: 1.15rem;
  font-weight: 600;
  list-style: none;
  overflow-wrap: anywhere;
}

li {
  padding-block: 0.3rem;
  border-bottom: 1px solid var(--raised);
}
</style>
