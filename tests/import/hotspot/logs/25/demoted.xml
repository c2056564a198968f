<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='15904' time_ms='1799471723791'>
<vm_version>
<name>
OpenJDK 64-Bit Server VM
</name>
<release>
25.0.2-internal-adhoc.rattler.src
</release>
<info>
OpenJDK 64-Bit Server VM (25.0.2-internal-adhoc.rattler.src) for linux-amd64 JRE (25.0.2-internal-adhoc.rattler.src), built on 2026-08-28T13:48:55Z with gcc 15.3.0
</info>
</vm_version>
<vm_arguments>
<args>
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -XX:MaxNodeLimit=2500 -XX:NodeLimitFudgeFactor=100 -XX:+PrintCompilation </args>
<command>
Demoted x
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='15909'/>
<blob name='MethodHandlesAdapterBlob' total_size='4224'>
<sect index='1' capacity='4224' size='378' remaining='3846'/>
</blob>
<writer thread='15923'/>
<thread_logfile thread='15923' filename='/tmp/hs_c15923_pid15904.log'/>
<writer thread='15925'/>
<thread_logfile thread='15925' filename='/tmp/hs_c15925_pid15904.log'/>
<writer thread='15909'/>
<task_queued compile_id='1' method='java.lang.Object &lt;init&gt; ()V' bytes='1' count='256' iicount='256' level='3' stamp='0.027' comment='tiered' hot_count='256'/>
<task_queued compile_id='2' method='java.lang.Byte toUnsignedInt (B)I' bytes='6' count='512' iicount='512' level='3' stamp='0.028' comment='tiered' hot_count='512'/>
<nmethod compile_id='3' compile_kind='cnt' compiler='' level='0' entry='0x00007f09a80c6100' size='752' address='0x00007f09a80c6008' relocation_offset='268396200' insts_offset='248' stub_offset='720' method='jdk.internal.vm.Continuation enterSpecial (Ljdk/internal/vm/Continuation;ZZ)V' bytes='0' count='0' iicount='0' stamp='0.030'/>
29    3     n 0       jdk.internal.vm.Continuation::enterSpecial (native)   (static)
<writer thread='15925'/>
30    1       3       java.lang.Object::&lt;init&gt; (1 bytes)
<writer thread='15909'/>
<nmethod compile_id='4' compile_kind='cnt' compiler='' level='0' entry='0x00007f09a80c6400' size='448' address='0x00007f09a80c6308' relocation_offset='268395400' insts_offset='248' stub_offset='446' method='jdk.internal.vm.Continuation doYield ()I' bytes='0' count='0' iicount='0' stamp='0.031'/>
31    4     n 0       jdk.internal.vm.Continuation::doYield (native)   (static)
<writer thread='15925'/>
<nmethod compile_id='1' compiler='c1' level='3' entry='0x00007f09a0600100' size='504' address='0x00007f09a0600008' relocation_offset='-1214199640' insts_offset='248' stub_offset='456' scopes_data_offset='-1214199664' scopes_pcs_offset='-1214199712' dependencies_offset='-1214199720' metadata_offset='-1214199592' method='java.lang.Object &lt;init&gt; ()V' bytes='1' count='376' iicount='376' stamp='0.031'/>
31    2       3       java.lang.Byte::toUnsignedInt (6 bytes)
<nmethod compile_id='2' compiler='c1' level='3' entry='0x00007f09a0600400' size='480' address='0x00007f09a0600308' relocation_offset='-1214199976' insts_offset='248' stub_offset='432' scopes_data_offset='-1214200000' scopes_pcs_offset='-1214200048' dependencies_offset='-1214200056' metadata_offset='-1214199936' method='java.lang.Byte toUnsignedInt (B)I' bytes='6' count='522' iicount='522' stamp='0.031'/>
<writer thread='15909'/>
<nmethod compile_id='5' compile_kind='c2n' compiler='' level='0' entry='0x00007f09a80c6700' size='1112' address='0x00007f09a80c6608' relocation_offset='268395128' insts_offset='248' stub_offset='1110' method='jdk.internal.misc.Unsafe getReferenceVolatile (Ljava/lang/Object;J)Ljava/lang/Object;' bytes='0' count='128' iicount='128' stamp='0.031'/>
31    5     n 0       jdk.internal.misc.Unsafe::getReferenceVolatile (native)   
<task_queued compile_id='6' method='java.lang.String coder ()B' bytes='15' count='256' iicount='256' level='3' stamp='0.032' comment='tiered' hot_count='256'/>
<writer thread='15925'/>
32    6       3       java.lang.String::coder (15 bytes)
<nmethod compile_id='6' compiler='c1' level='3' entry='0x00007f09a0600700' size='544' address='0x00007f09a0600608' relocation_offset='-1214200360' insts_offset='248' stub_offset='496' scopes_data_offset='-1214200384' scopes_pcs_offset='-1214200432' dependencies_offset='-1214200440' metadata_offset='-1214200312' method='java.lang.String coder ()B' bytes='15' count='256' iicount='256' stamp='0.033'/>
<writer thread='15909'/>
<task_queued compile_id='7' method='Demoted computeHash (ZI)I' bytes='6376' count='256' iicount='256' level='3' stamp='0.085' comment='tiered' hot_count='256'/>
<writer thread='15925'/>
85    7       3       Demoted::computeHash (6376 bytes)
<nmethod compile_id='7' compiler='c1' level='3' entry='0x00007f09a0600a00' size='10120' address='0x00007f09a0600908' relocation_offset='-1212274008' insts_offset='248' stub_offset='10064' scopes_data_offset='-1212274032' scopes_pcs_offset='-1212274080' dependencies_offset='-1212274088' oops_offset='10112' metadata_offset='-1212273880' method='Demoted computeHash (ZI)I' bytes='6376' count='55266' iicount='55266' stamp='0.090'/>
<writer thread='15909'/>
<task_queued compile_id='8' method='Demoted computeHash (ZI)I' bytes='6376' count='56576' iicount='56576' stamp='0.090' comment='tiered' hot_count='56576'/>
<writer thread='15923'/>
90    8       4       Demoted::computeHash (6376 bytes)
<writer thread='15909'/>
<task_queued compile_id='9' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='60416' iicount='1' osr_bci='2' level='3' stamp='0.090' comment='tiered' hot_count='60416'/>
<writer thread='15923'/>
<nmethod compile_id='8' compiler='c2' level='4' entry='0x00007f09a80c6b80' size='384' address='0x00007f09a80c6a88' relocation_offset='-1141095992' insts_offset='248' stub_offset='352' scopes_data_offset='-1141096016' scopes_pcs_offset='-1141096064' dependencies_offset='-1141096072' oops_offset='376' metadata_offset='-1141095968' method='Demoted computeHash (ZI)I' bytes='6376' count='76673' iicount='76676' stamp='0.091'/>
<make_not_entrant thread='15923' reason='not used' compile_id='7' compiler='c1' level='3' stamp='0.091'/>
91    7       3       Demoted::computeHash (6376 bytes)   made not entrant: not used
<writer thread='15925'/>
91    9 %     3       Demoted::main @ 2 (80 bytes)
<nmethod compile_id='9' compile_kind='osr' compiler='c1' level='3' entry='0x00007f09a0603200' size='1448' address='0x00007f09a0603108' relocation_offset='-1213269336' insts_offset='248' stub_offset='1344' scopes_data_offset='-1214258688' scopes_pcs_offset='-1214258944' dependencies_offset='-1214258984' nul_chk_table_offset='-1214258976' oops_offset='1440' metadata_offset='-1213269176' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='88167' iicount='1' stamp='0.092'/>
<writer thread='15909'/>
<task_queued compile_id='10' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='88603' iicount='1' level='3' stamp='0.092' comment='tiered' hot_count='1'/>
<writer thread='15925'/>
91   10       3       Demoted::main (80 bytes)
<nmethod compile_id='10' compiler='c1' level='3' entry='0x00007f09a0603800' size='1344' address='0x00007f09a0603708' relocation_offset='-1213269880' insts_offset='248' stub_offset='1240' scopes_data_offset='-1213270000' scopes_pcs_offset='-1213270256' dependencies_offset='-1213270296' nul_chk_table_offset='-1213270288' oops_offset='1336' metadata_offset='-1213269728' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='100000' iicount='1' stamp='0.092'/>
<writer thread='15909'/>
<task_queued compile_id='11' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='121371' iicount='1' osr_bci='2' stamp='0.146' comment='tiered' hot_count='121371'/>
<writer thread='15923'/>
147   11 %     4       Demoted::main @ 2 (80 bytes)
<nmethod compile_id='11' compile_kind='osr' compiler='c2' level='4' entry='0x00007f09a80c6e80' size='712' address='0x00007f09a80c6d88' relocation_offset='-1141148504' insts_offset='248' stub_offset='632' scopes_data_offset='-1141148616' scopes_pcs_offset='-1141148744' dependencies_offset='-1141148824' handler_table_offset='-1141148816' oops_offset='704' metadata_offset='-1141148424' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='200000' iicount='1' stamp='0.149'/>
<make_not_entrant thread='15923' reason='OSR invalidation of lower level' compile_id='9' compile_kind='osr' compiler='c1' level='3' stamp='0.149'/>
148    9 %     3       Demoted::main @ 2 (80 bytes)   made not entrant: OSR invalidation of lower level
<writer thread='15909'/>
<deoptimized thread='15909' reason='constraint' pc='0x00007f09a0603592' compile_id='9' compile_kind='osr' compiler='c1' level='3'>
<jvms bci='36' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='203291' iicount='1'/>
</deoptimized>
<uncommon_trap thread='15909' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='11' compile_kind='osr' compiler='c2' level='4' stamp='1.570'>
<jvms bci='5' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='204315' iicount='1'/>
</uncommon_trap>
<make_not_entrant thread='15909' reason='uncommon trap' compile_id='11' compile_kind='osr' compiler='c2' level='4' stamp='1.570'/>
1570   11 %     4       Demoted::main @ 2 (80 bytes)   made not entrant: uncommon trap
<uncommon_trap thread='15909' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='8' compiler='c2' level='4' stamp='1.571'>
<jvms bci='1' method='Demoted computeHash (ZI)I' bytes='6376' count='76800' iicount='76800'/>
</uncommon_trap>
<make_not_entrant thread='15909' reason='uncommon trap' compile_id='8' compiler='c2' level='4' stamp='1.571'/>
1570    8       4       Demoted::computeHash (6376 bytes)   made not entrant: uncommon trap
<task_queued compile_id='12' method='Demoted computeHash (ZI)I' bytes='6376' count='76928' iicount='76928' decompiles='1' unstable_if_traps='1' level='3' stamp='1.572' comment='tiered' hot_count='76928'/>
<writer thread='15925'/>
1571   12       3       Demoted::computeHash (6376 bytes)
<nmethod compile_id='12' compiler='c1' level='3' entry='0x00007f09a0603d80' size='10120' address='0x00007f09a0603c88' relocation_offset='-1212992200' insts_offset='248' stub_offset='10064' scopes_data_offset='-1213272480' scopes_pcs_offset='-1213272528' dependencies_offset='-1213272536' oops_offset='10112' metadata_offset='-1212992072' method='Demoted computeHash (ZI)I' bytes='6376' count='77242' iicount='77242' decompiles='1' unstable_if_traps='1' stamp='1.575'/>
<writer thread='15909'/>
<task_queued compile_id='13' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='205339' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' level='3' stamp='1.579' comment='tiered' hot_count='205339'/>
<writer thread='15925'/>
1578   13 %     3       Demoted::main @ 46 (80 bytes)
<nmethod compile_id='13' compile_kind='osr' compiler='c1' level='3' entry='0x00007f09a0606580' size='1416' address='0x00007f09a0606488' relocation_offset='-1213001672' insts_offset='248' stub_offset='1312' scopes_data_offset='-1213001792' scopes_pcs_offset='-1213002048' dependencies_offset='-1213002088' nul_chk_table_offset='-1213002080' oops_offset='1408' metadata_offset='-1213001512' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='206088' iicount='1' decompiles='1' unstable_if_traps='1' stamp='1.579'/>
<writer thread='15909'/>
<task_queued compile_id='14' method='Demoted computeHash (ZI)I' bytes='6376' count='82176' iicount='82176' decompiles='1' unstable_if_traps='1' stamp='1.582' comment='tiered' hot_count='82176'/>
<writer thread='15923'/>
1582   14       4       Demoted::computeHash (6376 bytes)
1584   14       4       Demoted::computeHash (6376 bytes)   COMPILE SKIPPED: out of nodes parsing method (retry at different tier)
<make_not_compilable thread='15923' osr='0' level='4' reason='MethodCompilable_not_at_tier' method='Demoted computeHash (ZI)I' bytes='6376' count='87373' iicount='87373' decompiles='1' unstable_if_traps='1' stamp='1.586'/>
<writer thread='15909'/>
<task_queued compile_id='15' method='Demoted computeHash (ZI)I' bytes='6376' count='88320' iicount='88320' decompiles='1' unstable_if_traps='1' level='1' stamp='1.591' comment='tiered' hot_count='88320'/>
<writer thread='15925'/>
1591   15       1       Demoted::computeHash (6376 bytes)
<nmethod compile_id='15' compiler='c1' level='1' entry='0x00007f09a80c7180' size='10016' address='0x00007f09a80c7088' relocation_offset='-1341716872' insts_offset='248' stub_offset='9960' scopes_data_offset='-1342785120' scopes_pcs_offset='-1342785152' dependencies_offset='-1342785160' oops_offset='10008' metadata_offset='-1341716752' method='Demoted computeHash (ZI)I' bytes='6376' count='92611' iicount='92611' decompiles='1' unstable_if_traps='1' stamp='1.594'/>
<make_not_entrant thread='15925' reason='not used' compile_id='12' compiler='c1' level='3' stamp='1.594'/>
1594   12       3       Demoted::computeHash (6376 bytes)   made not entrant: not used
<writer thread='15909'/>
<task_queued compile_id='16' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='252443' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' stamp='1.638' comment='tiered' hot_count='252443'/>
<writer thread='15923'/>
1638   16 %     4       Demoted::main @ 46 (80 bytes)
<nmethod compile_id='16' compile_kind='osr' compiler='c2' level='4' entry='0x00007f09a80c9900' size='496' address='0x00007f09a80c9808' relocation_offset='-1141125880' insts_offset='248' stub_offset='448' scopes_data_offset='-1141125944' scopes_pcs_offset='-1141126024' dependencies_offset='-1141126056' handler_table_offset='-1141126048' oops_offset='488' metadata_offset='-1141125840' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='252643' iicount='1' decompiles='1' unstable_if_traps='1' stamp='1.640'/>
<make_not_entrant thread='15923' reason='OSR invalidation of lower level' compile_id='13' compile_kind='osr' compiler='c1' level='3' stamp='1.640'/>
1639   13 %     3       Demoted::main @ 46 (80 bytes)   made not entrant: OSR invalidation of lower level
<writer thread='15909'/>
<deoptimized thread='15909' reason='constraint' pc='0x00007f09a060691a' compile_id='13' compile_kind='osr' compiler='c1' level='3'>
<jvms bci='67' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='260635' iicount='1' decompiles='1' unstable_if_traps='1'/>
</deoptimized>
<uncommon_trap thread='15909' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='16' compile_kind='osr' compiler='c2' level='4' count='1' stamp='3.959'>
<jvms bci='49' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='261659' iicount='1' decompiles='1' unstable_if_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='15909' reason='uncommon trap' compile_id='16' compile_kind='osr' compiler='c2' level='4' stamp='3.959'/>
3958   16 %     4       Demoted::main @ 46 (80 bytes)   made not entrant: uncommon trap
<statistics type='deoptimization'>
Deoptimization traps recorded:
     5 (100.0%) total
                       constraint/none/nop: 2 (40.0%)
               unstable_if/reinterpret/nop: 3 (60.0%)
</statistics>
<writer thread='15917'/>
<destroy_vm stamp='3.960'/>
<tty_done stamp='3.960'/>
</tty>
<compilation_log thread='15925'>
<start_compile_thread name='C1 CompilerThread0' thread='15925' process='15904' stamp='0.027'/>
<task compile_id='1' method='java.lang.Object &lt;init&gt; ()V' bytes='1' count='376' iicount='376' level='3' stamp='0.030'>
<type id='1212' name='void'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1386' holder='1217' name='&lt;init&gt;' return='1212' flags='1' bytes='1' iicount='376'/>
<dependency type='evol_method' x0='1386'/>
<parse method='1386'  stamp='0.030'>
<bc code='177' bci='0'/>
<dependency type='no_finalizable_subclasses' ctxk='1217'/>
<parse_done stamp='0.030'/>
</parse>
<dependency type='evol_method' x0='1386'/>
<dependency type='no_finalizable_subclasses' ctxk='1217'/>
<code_cache total_blobs='297' nmethods='3' adapters='200' free_code_cache='250435456'/>
<task_done success='1' nmsize='256' count='376' stamp='0.031'/>
</task>
<task compile_id='2' method='java.lang.Byte toUnsignedInt (B)I' bytes='6' count='522' iicount='522' level='3' stamp='0.031'>
<type id='1210' name='int'/>
<type id='1208' name='byte'/>
<klass id='1328' name='java.lang.Byte' flags='17'/>
<method id='1386' holder='1328' name='toUnsignedInt' return='1210' arguments='1208' flags='9' bytes='6' iicount='522'/>
<dependency type='evol_method' x0='1386'/>
<parse method='1386'  stamp='0.031'>
<parse_done stamp='0.031'/>
</parse>
<dependency type='evol_method' x0='1386'/>
<code_cache total_blobs='298' nmethods='4' adapters='200' free_code_cache='250434688'/>
<task_done success='1' nmsize='232' count='522' stamp='0.031'/>
</task>
<task compile_id='6' method='java.lang.String coder ()B' bytes='15' count='256' iicount='256' level='3' stamp='0.033'>
<type id='1208' name='byte'/>
<klass id='1218' name='java.lang.String' flags='17'/>
<method id='1386' holder='1218' name='coder' return='1208' flags='0' bytes='15' iicount='256'/>
<dependency type='evol_method' x0='1386'/>
<parse method='1386'  stamp='0.033'>
<parse_done stamp='0.033'/>
</parse>
<dependency type='evol_method' x0='1386'/>
<code_cache total_blobs='304' nmethods='6' adapters='204' free_code_cache='250428160'/>
<task_done success='1' nmsize='296' count='256' stamp='0.033'/>
</task>
<task compile_id='7' method='Demoted computeHash (ZI)I' bytes='6376' count='256' iicount='256' level='3' stamp='0.085'>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1387' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' iicount='256'/>
<dependency type='evol_method' x0='1387'/>
<parse method='1387'  stamp='0.085'>
<parse_done stamp='0.088'/>
</parse>
<dependency type='evol_method' x0='1387'/>
<code_cache total_blobs='309' nmethods='7' adapters='208' free_code_cache='250413312'/>
<task_done success='1' nmsize='9864' count='56271' stamp='0.090'/>
</task>
<task compile_id='9' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='79041' iicount='1' osr_bci='2' level='3' stamp='0.091'>
<type id='1212' name='void'/>
<klass id='1387' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1388' holder='1386' name='main' return='1212' arguments='1387' flags='9' bytes='80' iicount='1'/>
<dependency type='evol_method' x0='1388'/>
<parse method='1388'  stamp='0.091'>
<bc code='184' bci='13'/>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<method id='1391' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='8' compiler='c2' level='4' iicount='76800'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='30'/>
<type id='1211' name='long'/>
<klass id='1249' name='java.lang.Thread' flags='1'/>
<method id='1393' holder='1249' name='sleep' return='1212' arguments='1211' flags='9' bytes='29' iicount='1'/>
<call method='1393' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='184' bci='57'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='76'/>
<klass id='1395' name='java.io.PrintStream' unloaded='1'/>
<method id='1398' holder='1395' name='println' return='1212' arguments='1210' unloaded='1'/>
<call method='1398' instr='invokevirtual'/>
<inline_fail reason='not inlineable'/>
<parse_done stamp='0.092'/>
</parse>
<dependency type='evol_method' x0='1388'/>
<code_cache total_blobs='311' nmethods='9' adapters='208' free_code_cache='250411008'/>
<task_done success='1' nmsize='1192' count='1' backedge_count='88338' stamp='0.092'/>
</task>
<task compile_id='10' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='88603' iicount='1' level='3' stamp='0.092'>
<type id='1212' name='void'/>
<klass id='1387' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1388' holder='1386' name='main' return='1212' arguments='1387' flags='9' bytes='80' iicount='1'/>
<dependency type='evol_method' x0='1388'/>
<parse method='1388'  stamp='0.092'>
<bc code='184' bci='13'/>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<method id='1391' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='8' compiler='c2' level='4' iicount='76800'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='30'/>
<type id='1211' name='long'/>
<klass id='1249' name='java.lang.Thread' flags='1'/>
<method id='1393' holder='1249' name='sleep' return='1212' arguments='1211' flags='9' bytes='29' iicount='1'/>
<call method='1393' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='184' bci='57'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='76'/>
<klass id='1395' name='java.io.PrintStream' unloaded='1'/>
<method id='1398' holder='1395' name='println' return='1212' arguments='1210' unloaded='1'/>
<call method='1398' instr='invokevirtual'/>
<inline_fail reason='not inlineable'/>
<parse_done stamp='0.092'/>
</parse>
<dependency type='evol_method' x0='1388'/>
<code_cache total_blobs='312' nmethods='10' adapters='208' free_code_cache='250409600'/>
<task_done success='1' nmsize='1088' count='1' backedge_count='100000' stamp='0.092'/>
</task>
<task compile_id='12' method='Demoted computeHash (ZI)I' bytes='6376' count='76930' iicount='76930' decompiles='1' unstable_if_traps='1' level='3' stamp='1.572'>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1387' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' iicount='76953'/>
<dependency type='evol_method' x0='1387'/>
<parse method='1387'  stamp='1.572'>
<parse_done stamp='1.573'/>
</parse>
<dependency type='evol_method' x0='1387'/>
<code_cache total_blobs='314' nmethods='12' adapters='208' free_code_cache='250398592'/>
<task_done success='1' nmsize='9864' count='77242' stamp='1.575'/>
</task>
<task compile_id='13' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='205365' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' level='3' stamp='1.579'>
<type id='1212' name='void'/>
<klass id='1387' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1388' holder='1386' name='main' return='1212' arguments='1387' flags='9' bytes='80' compile_id='10' compiler='c1' level='3' iicount='1'/>
<dependency type='evol_method' x0='1388'/>
<parse method='1388'  stamp='1.579'>
<bc code='184' bci='13'/>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<method id='1391' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='12' compiler='c1' level='3' iicount='78187'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='30'/>
<type id='1211' name='long'/>
<klass id='1249' name='java.lang.Thread' flags='1'/>
<method id='1393' holder='1249' name='sleep' return='1212' arguments='1211' flags='9' bytes='29' iicount='3'/>
<call method='1393' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='184' bci='57'/>
<call method='1391' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='76'/>
<klass id='1395' name='java.io.PrintStream' unloaded='1'/>
<method id='1398' holder='1395' name='println' return='1212' arguments='1210' unloaded='1'/>
<call method='1398' instr='invokevirtual'/>
<inline_fail reason='not inlineable'/>
<parse_done stamp='1.579'/>
</parse>
<dependency type='evol_method' x0='1388'/>
<code_cache total_blobs='315' nmethods='13' adapters='208' free_code_cache='250397056'/>
<task_done success='1' nmsize='1160' count='1' backedge_count='206100' stamp='1.579'/>
</task>
<task compile_id='15' method='Demoted computeHash (ZI)I' bytes='6376' count='88340' iicount='88341' decompiles='1' unstable_if_traps='1' level='1' stamp='1.591'>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1387' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='12' compiler='c1' level='3' iicount='88553'/>
<dependency type='evol_method' x0='1387'/>
<parse method='1387'  stamp='1.591'>
<parse_done stamp='1.593'/>
</parse>
<dependency type='evol_method' x0='1387'/>
<code_cache total_blobs='316' nmethods='14' adapters='208' free_code_cache='250386944'/>
<task_done success='1' nmsize='9760' count='92615' stamp='1.598'/>
</task>
</compilation_log>
<compilation_log thread='15923'>
<start_compile_thread name='C2 CompilerThread0' thread='15923' process='15904' stamp='0.023'/>
<task compile_id='8' method='Demoted computeHash (ZI)I' bytes='6376' count='57271' iicount='57271' stamp='0.090'>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1387' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='7' compiler='c1' level='3' iicount='57669'/>
<parse method='1387' uses='57669.000000' stamp='0.091'>
<dependency type='evol_method' x0='1387'/>
<bc code='154' bci='1'/>
<branch target_bci='6' taken='0' not_taken='57895' cnt='57895.000000' prob='never'/>
<uncommon_trap bci='1' reason='unstable_if' action='reinterpret' debug_id='0' comment='taken never'/>
<parse_done nodes='38' live='36' memory='5624' stamp='0.091'/>
</parse>
<regalloc attempts='1' success='1'/>
<dependency type='evol_method' x0='1387'/>
<code_cache total_blobs='311' nmethods='8' adapters='208' free_code_cache='250405504'/>
<task_done success='1' nmsize='128' count='76800' stamp='0.091'/>
</task>
<task compile_id='11' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='200000' iicount='1' osr_bci='2' stamp='0.147'>
<type id='1212' name='void'/>
<klass id='1387' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1388' holder='1386' name='main' return='1212' arguments='1387' flags='9' bytes='80' compile_id='10' compiler='c1' level='3' iicount='1'/>
<klass id='1391' name='java.lang.System' unloaded='1'/>
<uncommon_trap method='1388' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1391'/>
<parse method='1388' uses='1.000000' osr_bci='2' stamp='0.147'>
<dependency type='evol_method' x0='1388'/>
<uncommon_trap method='1388' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1391'/>
<uncommon_trap bci='2' reason='constraint' action='reinterpret' debug_id='0'/>
<uncommon_trap bci='2' reason='predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='2' reason='profile_predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='2' reason='auto_vectorization_check' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='2' reason='loop_limit_check' action='maybe_recompile' debug_id='0'/>
<bc code='162' bci='5'/>
<branch target_bci='39' taken='0' not_taken='111398' cnt='111398.000000' prob='never'/>
<uncommon_trap bci='5' reason='unstable_if' action='reinterpret' debug_id='0' comment='taken never'/>
<bc code='184' bci='13'/>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<method id='1392' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='8' compiler='c2' level='4' iicount='76800'/>
<call method='1392' count='111398' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='13'/>
<bc code='154' bci='24'/>
<branch target_bci='33' taken='111396' not_taken='2' cnt='111398.000000' prob='                1.00'/>
<bc code='184' bci='30'/>
<type id='1211' name='long'/>
<klass id='1249' name='java.lang.Thread' flags='1'/>
<method id='1393' holder='1249' name='sleep' return='1212' arguments='1211' flags='9' bytes='29' iicount='3'/>
<call method='1393' count='2' prof_factor='1.000000' inline='1'/>
<klass id='1398' name='java.lang.IllegalArgumentException' flags='1'/>
<uncommon_trap method='1393' bci='6' reason='unloaded' action='reinterpret' index='103' debug_id='0' klass='1398'/>
<inline_success reason='inline (hot)'/>
<parse method='1393' uses='2.000000' stamp='0.148'>
<dependency type='evol_method' x0='1393'/>
<bc code='182' bci='20'/>
<klass id='1395' name='java.util.concurrent.TimeUnit' flags='16401'/>
<method id='1396' holder='1395' name='toNanos' return='1211' arguments='1211' flags='1' bytes='45' iicount='3'/>
<call method='1396' count='-1' prof_factor='0.666667' inline='1'/>
<inline_fail reason='too big'/>
<predicted_call bci='20' exact='0' klass='1395'/>
<direct_call bci='20'/>
<bc code='184' bci='25'/>
<method id='1397' holder='1249' name='sleepNanos' return='1212' arguments='1211' flags='10' bytes='53' iicount='3'/>
<call method='1397' count='-1' prof_factor='0.666667' inline='1'/>
<inline_fail reason='too big'/>
<direct_call bci='25'/>
<parse_done nodes='245' live='237' memory='38016' stamp='0.148'/>
</parse>
<parse_done nodes='262' live='254' memory='41136' stamp='0.148'/>
</parse>
<loop_tree>
<loop idx='156' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='156' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='156' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='156' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='156' inner_loop='1' >
</loop>
</loop_tree>
<regalloc attempts='0' success='1'/>
<dependency type='evol_method' x0='1388'/>
<dependency type='evol_method' x0='1393'/>
<code_cache total_blobs='314' nmethods='11' adapters='208' free_code_cache='250402048'/>
<task_done success='1' nmsize='456' count='1' backedge_count='200000' inlined_bytes='29' stamp='0.149'/>
</task>
<task compile_id='14' method='Demoted computeHash (ZI)I' bytes='6376' count='82180' iicount='82181' decompiles='1' unstable_if_traps='1' stamp='1.582'>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1387' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='12' compiler='c1' level='3' iicount='82421'/>
<parse method='1387' uses='82421.000000' stamp='1.583'>
<observe trap='unstable_if' count='1' total='1'/>
<dependency type='evol_method' x0='1387'/>
<bc code='154' bci='1'/>
<branch target_bci='6' taken='5659' not_taken='76761' cnt='82420.000000' prob='                0.07'/>
<bc code='60' bci='5183'/>
<method_not_compilable_at_tier level='4'/>
<failure reason='out of nodes parsing method' phase='compile'/>
<parse_done stamp='1.585'/>
</parse>
<failure reason='method parse failed: out of nodes parsing method' phase='compile'/>
<failure reason='out of nodes parsing method'/>
<task_done success='0' nmsize='0' count='87373' stamp='1.586'/>
</task>
<task compile_id='16' compile_kind='osr' method='Demoted main ([Ljava/lang/String;)V' bytes='80' count='1' backedge_count='252481' iicount='1' decompiles='1' unstable_if_traps='1' osr_bci='46' stamp='1.638'>
<type id='1212' name='void'/>
<klass id='1387' name='[Ljava.lang.String;' flags='1041'/>
<klass id='1386' name='Demoted' flags='1'/>
<method id='1388' holder='1386' name='main' return='1212' arguments='1387' flags='9' bytes='80' compile_id='10' compiler='c1' level='3' iicount='1'/>
<klass id='1391' name='java.lang.System' unloaded='1'/>
<uncommon_trap method='1388' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1391'/>
<parse method='1388' uses='1.000000' osr_bci='46' stamp='1.639'>
<observe trap='unstable_if' count='1' total='1'/>
<dependency type='evol_method' x0='1388'/>
<uncommon_trap method='1388' bci='70' reason='unloaded' action='reinterpret' index='28' debug_id='0' klass='1391'/>
<uncommon_trap bci='46' reason='predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='46' reason='profile_predicate' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='46' reason='auto_vectorization_check' action='maybe_recompile' debug_id='0'/>
<uncommon_trap bci='46' reason='loop_limit_check' action='maybe_recompile' debug_id='0'/>
<bc code='162' bci='49'/>
<branch target_bci='70' taken='0' not_taken='48329' cnt='48329.000000' prob='never'/>
<uncommon_trap bci='49' reason='unstable_if' action='reinterpret' debug_id='0' comment='taken never'/>
<bc code='184' bci='57'/>
<type id='1210' name='int'/>
<type id='1204' name='boolean'/>
<method id='1392' holder='1386' name='computeHash' return='1210' arguments='1204 1210' flags='8' bytes='6376' compile_id='15' compiler='c1' level='1' iicount='92615'/>
<call method='1392' count='48329' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='57'/>
<parse_done nodes='137' live='132' memory='21456' stamp='1.639'/>
</parse>
<loop_tree>
<loop idx='141' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='141' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='141' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='141' inner_loop='1' >
</loop>
</loop_tree>
<loop_tree>
<loop idx='141' inner_loop='1' >
</loop>
</loop_tree>
<regalloc attempts='0' success='1'/>
<dependency type='evol_method' x0='1388'/>
<code_cache total_blobs='318' nmethods='15' adapters='208' free_code_cache='250379392'/>
<task_done success='1' nmsize='240' count='1' backedge_count='252643' stamp='1.640'/>
</task>
</compilation_log>
<hotspot_log_done stamp='3.960'/>
</hotspot_log>
