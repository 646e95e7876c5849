#!/bin/sh
# slurm.sh start|stop FOLDER: runs a Slurm of one node on the loopback address, as root. Its
# configuration is then FOLDER/slurm.conf, which is the value for PROFTSV_SLURM_CONF.
set -eu
folder=$2
export SLURM_CONF="$folder/slurm.conf"

if [ "$1" = stop ]; then
    cat "$folder"/*.pid 2> /dev/null | xargs -r kill
    exit
fi

mkdir -p "$folder/state" "$folder/spool"
echo CgroupPlugin=cgroup/v1 > "$folder/cgroup.conf"
{
    echo "ClusterName=tests SlurmUser=root AuthType=auth/none CredType=cred/none"
    echo "SlurmctldHost=localhost(127.0.0.1) SlurmctldPort=17817 SlurmdPort=17818"
    echo "CommunicationParameters=NoInAddrAny,NoCtldInAddrAny SlurmdParameters=config_overrides"
    echo "ProctrackType=proctrack/linuxproc TaskPlugin=task/none MpiDefault=none"
    echo "StateSaveLocation=$folder/state SlurmdSpoolDir=$folder/spool"
    echo "SlurmctldPidFile=$folder/controller.pid SlurmdPidFile=$folder/node.pid"
} | tr ' ' '\n' > "$SLURM_CONF"
echo 'NodeName=localhost NodeAddr=127.0.0.1 CPUs=32' >> "$SLURM_CONF"
echo 'PartitionName=tests Nodes=localhost Default=YES' >> "$SLURM_CONF"

slurmctld -D > "$folder/controller.log" 2>&1 &
slurmd -D -N localhost > "$folder/node.log" 2>&1 &
for _ in $(seq 60); do
    [ "$(sinfo -h -o %t 2> /dev/null)" != idle ] || exit 0
    sleep 0.5
done
cat "$folder"/*.log
exit 1
