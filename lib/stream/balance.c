#include "stream/balance.h"

#include "stream/name.h"
#include "stream/record.h"

void run_balance_write(Output *out, const RunBalance *balance) {
    for (size_t i = 0; i < balance->roles.count; i++) {
        const RoleBalance *role = &balance->roles.items[i];
        record_text(out, balance->basis.run);
        record_index(out, (Index)i);
        record_whole(out, (double)role->ranks);
        record_text(out, role->rank_list);
        record_real(out, role->work_mean);
        record_real(out, role->work_max);
        record_index(out, role->max_rank);
        record_real(out, role->comm_mean);
        record_real(out, role->span);
        record_real(out, role->load_balance);
        record_real(out, role->comm_eff);
        record_real(out, role->parallel_eff);
        record_text(out, path_name(role->largest_work));
        record_end(out);
    }
}

void run_balance_free(RunBalance *balance) {
    ARRAY_FREE(balance->roles);
    arena_free(&balance->texts);
}

void region_balances_write(Output *out, Text run, const RegionBalances *regions) {
    for (size_t i = 0; i < regions->rows.count; i++) {
        const RegionBalance *row = &regions->rows.items[i];
        record_text(out, run);
        record_index(out, (Index)regions->role);
        record_text(out, row->is_comm ? TEXT("comm") : TEXT("work"));
        record_real(out, row->mean);
        record_real(out, row->stdev);
        record_real(out, row->gain);
        record_text(out, row->against);
        record_real(out, row->against_r);
        record_region(out, row->path);
        record_end(out);
    }
}
