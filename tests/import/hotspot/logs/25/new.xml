<?xml version='1.0' encoding='UTF-8'?>
<hotspot_log version='160 1' process='16308' time_ms='1799471729100'>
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
-XX:+UnlockDiagnosticVMOptions -XX:+LogCompilation -XX:LogFile=log.xml -XX:+DebugNonSafepoints -XX:FlightRecorderOptions=repository=repository -XX:StartFlightRecording=filename=log.jfr,settings=none,+jdk.ExecutionSample#period=5ms,+jdk.Compilation#enabled=true,+jdk.CompilationFailure#enabled=true,+jdk.CompilerInlining#enabled=true,+jdk.CompilerPhase#enabled=true,+jdk.Deoptimization#enabled=true,+jdk.ExecutionSample#enabled=true,+jdk.JVMInformation#enabled=true </args>
<command>
Pathologies
</command>
<launcher>
SUN_STANDARD
</launcher>
</vm_arguments>
<tty>
<writer thread='16309'/>
<blob name='MethodHandlesAdapterBlob' total_size='4224'>
<sect index='1' capacity='4224' size='378' remaining='3846'/>
</blob>
<writer thread='16323'/>
<thread_logfile thread='16323' filename='/tmp/hs_c16323_pid16308.log'/>
<writer thread='16324'/>
<thread_logfile thread='16324' filename='/tmp/hs_c16324_pid16308.log'/>
<writer thread='16309'/>
<dependency_failed type='leaf_type' ctxk='java/util/HashMap' witness='java/util/LinkedHashMap' stamp='0.047'/>
<writer thread='16309'/>
<task_queued compile_id='100' method='java.lang.module.ModuleDescriptor$Exports targets ()Ljava/util/Set;' bytes='5' count='128' iicount='128' level='1' stamp='0.050' comment='tiered' hot_count='128'/>
<writer thread='16324'/>
<nmethod compile_id='100' compiler='c1' level='1' entry='0x00007ff2a80ce080' size='440' address='0x00007ff2a80cdf88' relocation_offset='-1342637992' insts_offset='248' stub_offset='392' scopes_data_offset='-1342638016' scopes_pcs_offset='-1342638080' dependencies_offset='-1342638088' metadata_offset='-1342637952' method='java.lang.module.ModuleDescriptor$Exports targets ()Ljava/util/Set;' bytes='5' count='623' iicount='623' stamp='0.052'/>
<writer thread='16309'/>
<nmethod compile_id='200' compile_kind='c2n' compiler='' level='0' entry='0x00007ff2a80d5700' size='616' address='0x00007ff2a80d5608' relocation_offset='268852568' insts_offset='248' stub_offset='615' method='jdk.internal.misc.Unsafe putReferenceVolatile (Ljava/lang/Object;JLjava/lang/Object;)V' bytes='0' count='128' iicount='128' stamp='0.088'/>
<writer thread='16309'/>
<task_queued compile_id='300' method='java.lang.invoke.MemberName getMethodType ()Ljava/lang/invoke/MethodType;' bytes='213' count='384' iicount='384' level='3' stamp='0.146' comment='tiered' hot_count='384'/>
<writer thread='16324'/>
<nmethod compile_id='300' compiler='c1' level='3' entry='0x00007ff2a0644000' size='5136' address='0x00007ff2a0643f08' relocation_offset='-1213564072' insts_offset='248' stub_offset='5024' scopes_data_offset='-1213564832' scopes_pcs_offset='-1213566160' dependencies_offset='-1213566456' handler_table_offset='-1213566400' nul_chk_table_offset='-1213566432' oops_offset='5128' metadata_offset='-1213563784' method='java.lang.invoke.MemberName getMethodType ()Ljava/lang/invoke/MethodType;' bytes='213' count='394' iicount='394' stamp='0.148'/>
<writer thread='16309'/>
<task_queued compile_id='400' method='java.util.LinkedHashMap$LinkedHashIterator hasNext ()Z' bytes='13' count='512' iicount='512' level='3' stamp='0.179' comment='tiered' hot_count='512'/>
<writer thread='16324'/>
<nmethod compile_id='400' compiler='c1' level='3' entry='0x00007ff2a0654880' size='592' address='0x00007ff2a0654788' relocation_offset='-1213572808' insts_offset='248' stub_offset='544' scopes_data_offset='-1213572864' scopes_pcs_offset='-1213572992' dependencies_offset='-1213573000' metadata_offset='-1213572760' method='java.util.LinkedHashMap$LinkedHashIterator hasNext ()Z' bytes='13' count='703' iicount='703' stamp='0.180'/>
<writer thread='16309'/>
<task_queued compile_id='500' method='jdk.jfr.internal.Type getKnownType (Ljava/lang/String;)Ljdk/jfr/internal/Type;' bytes='51' count='562' backedge_count='4096' iicount='562' level='3' stamp='0.235' comment='tiered' hot_count='562'/>
<writer thread='16324'/>
<nmethod compile_id='500' compiler='c1' level='3' entry='0x00007ff2a066e680' size='2048' address='0x00007ff2a066e588' relocation_offset='-1213355224' insts_offset='248' stub_offset='1912' scopes_data_offset='-1213355456' scopes_pcs_offset='-1213356032' dependencies_offset='-1213356088' nul_chk_table_offset='-1213356072' oops_offset='2040' metadata_offset='-1213355048' method='jdk.jfr.internal.Type getKnownType (Ljava/lang/String;)Ljdk/jfr/internal/Type;' bytes='51' count='722' backedge_count='5364' iicount='722' stamp='0.239'/>
<writer thread='16323'/>
<make_not_entrant thread='16323' reason='not used' compile_id='400' compiler='c1' level='3' stamp='0.252'/>
<writer thread='16309'/>
<task_queued compile_id='600' method='java.lang.StringBuilder toString ()Ljava/lang/String;' bytes='20' count='544' iicount='544' level='3' stamp='0.303' comment='tiered' hot_count='544'/>
<writer thread='16324'/>
<nmethod compile_id='600' compiler='c1' level='3' entry='0x00007ff2a068f480' size='1008' address='0x00007ff2a068f388' relocation_offset='-1213385032' insts_offset='248' stub_offset='944' scopes_data_offset='-1213385136' scopes_pcs_offset='-1213385344' dependencies_offset='-1213385352' metadata_offset='-1213384944' method='java.lang.StringBuilder toString ()Ljava/lang/String;' bytes='20' count='563' iicount='563' stamp='0.310'/>
<writer thread='16309'/>
<nmethod compile_id='700' compile_kind='c2n' compiler='' level='0' entry='0x00007ff2a80ff100' size='608' address='0x00007ff2a80ff008' relocation_offset='282614056' insts_offset='248' stub_offset='604' method='java.lang.Double longBitsToDouble (J)D' bytes='0' count='128' iicount='128' stamp='0.345'/>
<writer thread='16309'/>
<task_queued compile_id='800' method='sun.reflect.generics.parser.SignatureParser parsePackageNameAndSimpleClassTypeSignature ()Lsun/reflect/generics/tree/SimpleClassTypeSignature;' bytes='119' count='533' backedge_count='1309' iicount='533' level='3' stamp='0.419' comment='tiered' hot_count='533'/>
<writer thread='16324'/>
<nmethod compile_id='800' compiler='c1' level='3' entry='0x00007ff2a06d4800' size='3656' address='0x00007ff2a06d4708' relocation_offset='-1213576728' insts_offset='248' stub_offset='3416' scopes_data_offset='-1213577376' scopes_pcs_offset='-1213578752' dependencies_offset='-1213578808' nul_chk_table_offset='-1213578784' oops_offset='3648' metadata_offset='-1213576336' method='sun.reflect.generics.parser.SignatureParser parsePackageNameAndSimpleClassTypeSignature ()Lsun/reflect/generics/tree/SimpleClassTypeSignature;' bytes='119' count='540' backedge_count='1329' iicount='540' stamp='0.420'/>
<writer thread='16309'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/io/DataInput' x='java.io.DataInputStream readUnsignedShort ()I' x2='java/io/DataInput' x3='java.io.DataInput readUnsignedShort ()I' witness='java/io/DataInput' stamp='0.452'/>
<writer thread='16339'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/function/ToLongFunction' x='jdk.jfr.internal.TypeLibrary$$Lambda/0x0000000097029a78 applyAsLong (Ljava/lang/Object;)J' x2='java/util/function/ToLongFunction' x3='java.util.function.ToLongFunction applyAsLong (Ljava/lang/Object;)J' witness='java/util/function/ToLongFunction' stamp='0.457'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/function/ToLongFunction' x='jdk.jfr.internal.TypeLibrary$$Lambda/0x0000000097029a78 applyAsLong (Ljava/lang/Object;)J' x2='java/util/function/ToLongFunction' x3='java.util.function.ToLongFunction applyAsLong (Ljava/lang/Object;)J' witness='java/util/function/ToLongFunction' stamp='0.457'/>
<writer thread='16309'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/Queue' x='java.util.ArrayDeque poll ()Ljava/lang/Object;' x2='java/util/Queue' x3='java.util.Queue poll ()Ljava/lang/Object;' witness='java/util/Queue' stamp='0.457'/>
<dependency_failed type='unique_concrete_method_4' ctxk='java/util/Queue' x='java.util.ArrayDeque add (Ljava/lang/Object;)Z' x2='java/util/Queue' x3='java.util.Queue add (Ljava/lang/Object;)Z' witness='java/util/Queue' stamp='0.457'/>
<writer thread='16309'/>
<task_queued compile_id='900' method='java.util.Collections$UnmodifiableCollection$1 hasNext ()Z' bytes='10' count='5632' iicount='5632' stamp='0.467' comment='tiered' hot_count='5632'/>
<writer thread='16323'/>
<nmethod compile_id='900' compiler='c2' level='4' entry='0x00007ff2a810a480' size='472' address='0x00007ff2a810a388' relocation_offset='-1139534696' insts_offset='248' stub_offset='448' scopes_data_offset='-1139534792' scopes_pcs_offset='-1139534984' dependencies_offset='-1139535016' nul_chk_table_offset='-1139535008' metadata_offset='-1139534656' method='java.util.Collections$UnmodifiableCollection$1 hasNext ()Z' bytes='10' count='6228' iicount='6228' stamp='0.468'/>
<writer thread='16309'/>
<task_queued compile_id='955' method='Pathologies$A getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.493' comment='tiered' hot_count='128'/>
<task_queued compile_id='956' method='Pathologies$B getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.493' comment='tiered' hot_count='128'/>
<task_queued compile_id='957' method='Pathologies$C getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.493' comment='tiered' hot_count='128'/>
<task_queued compile_id='958' method='Pathologies$D getArea ()I' bytes='2' count='128' iicount='128' level='1' stamp='0.493' comment='tiered' hot_count='128'/>
<task_queued compile_id='959' method='Pathologies selectBranch (II)I' bytes='212' count='640' iicount='640' level='2' stamp='0.493' comment='tiered' hot_count='640'/>
<writer thread='16324'/>
<nmethod compile_id='955' compiler='c1' level='1' entry='0x00007ff2a8110b00' size='448' address='0x00007ff2a8110a08' relocation_offset='-1339920600' insts_offset='248' stub_offset='392' scopes_data_offset='-1339920624' scopes_pcs_offset='-1339920672' dependencies_offset='-1339920680' oops_offset='440' metadata_offset='-1339920560' method='Pathologies$A getArea ()I' bytes='2' count='1250' iicount='1250' stamp='0.495'/>
<nmethod compile_id='956' compiler='c1' level='1' entry='0x00007ff2a8110e00' size='448' address='0x00007ff2a8110d08' relocation_offset='-1339921064' insts_offset='248' stub_offset='392' scopes_data_offset='-1339921088' scopes_pcs_offset='-1339921136' dependencies_offset='-1339921144' oops_offset='440' metadata_offset='-1339921024' method='Pathologies$B getArea ()I' bytes='2' count='1250' iicount='1250' stamp='0.495'/>
<nmethod compile_id='957' compiler='c1' level='1' entry='0x00007ff2a8111100' size='448' address='0x00007ff2a8111008' relocation_offset='-1339921624' insts_offset='248' stub_offset='392' scopes_data_offset='-1339921648' scopes_pcs_offset='-1339921696' dependencies_offset='-1339921704' oops_offset='440' metadata_offset='-1339921584' method='Pathologies$C getArea ()I' bytes='2' count='1250' iicount='1250' stamp='0.495'/>
<nmethod compile_id='958' compiler='c1' level='1' entry='0x00007ff2a8111400' size='448' address='0x00007ff2a8111308' relocation_offset='-1339922136' insts_offset='248' stub_offset='392' scopes_data_offset='-1339922160' scopes_pcs_offset='-1339922208' dependencies_offset='-1339922216' oops_offset='440' metadata_offset='-1339922096' method='Pathologies$D getArea ()I' bytes='2' count='1250' iicount='1250' stamp='0.495'/>
<nmethod compile_id='959' compiler='c1' level='2' entry='0x00007ff2a0706180' size='1624' address='0x00007ff2a0706088' relocation_offset='-1212326856' insts_offset='248' stub_offset='1568' scopes_data_offset='-1212327136' scopes_pcs_offset='-1212327840' dependencies_offset='-1212327848' oops_offset='1616' metadata_offset='-1212326656' method='Pathologies selectBranch (II)I' bytes='212' count='4000' iicount='4000' stamp='0.495'/>
<writer thread='16309'/>
<task_queued compile_id='961' method='Pathologies computeBigCallee (I)I' bytes='426' count='512' iicount='512' level='3' stamp='0.498' comment='tiered' hot_count='512'/>
<task_queued compile_id='962' method='Pathologies selectBranch (II)I' bytes='212' count='5536' iicount='5536' level='3' stamp='0.499' comment='tiered' hot_count='5536'/>
<writer thread='16324'/>
<nmethod compile_id='961' compiler='c1' level='3' entry='0x00007ff2a0707500' size='1120' address='0x00007ff2a0707408' relocation_offset='-1212326072' insts_offset='248' stub_offset='1064' scopes_data_offset='-1212326112' scopes_pcs_offset='-1212326176' dependencies_offset='-1212326184' oops_offset='1112' metadata_offset='-1212326024' method='Pathologies computeBigCallee (I)I' bytes='426' count='626' iicount='626' stamp='0.499'/>
<nmethod compile_id='962' compiler='c1' level='3' entry='0x00007ff2a0707980' size='2312' address='0x00007ff2a0707888' relocation_offset='-1212323896' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212324176' scopes_pcs_offset='-1212324880' dependencies_offset='-1212324888' oops_offset='2304' metadata_offset='-1212323656' method='Pathologies selectBranch (II)I' bytes='212' count='7000' iicount='7000' stamp='0.499'/>
<make_not_entrant thread='16324' reason='not used' compile_id='959' compiler='c1' level='2' stamp='0.499'/>
<writer thread='16309'/>
<task_queued compile_id='963' method='Pathologies computeBigCallee (I)I' bytes='426' count='1536' iicount='1536' stamp='0.501' comment='tiered' hot_count='1536'/>
<task_queued compile_id='964' method='Pathologies selectBranch (II)I' bytes='212' count='18872' iicount='18872' stamp='0.501' comment='tiered' hot_count='18872'/>
<writer thread='16323'/>
<nmethod compile_id='964' compiler='c2' level='4' entry='0x00007ff2a8112b00' size='392' address='0x00007ff2a8112a08' relocation_offset='-1141087992' insts_offset='248' stub_offset='360' scopes_data_offset='-1141088048' scopes_pcs_offset='-1141088160' dependencies_offset='-1141088168' oops_offset='384' metadata_offset='-1141087968' method='Pathologies selectBranch (II)I' bytes='212' count='22000' iicount='22000' stamp='0.503'/>
<make_not_entrant thread='16323' reason='not used' compile_id='962' compiler='c1' level='3' stamp='0.503'/>
<nmethod compile_id='963' compiler='c2' level='4' entry='0x00007ff2a8113800' size='1032' address='0x00007ff2a8113708' relocation_offset='-1141087960' insts_offset='248' stub_offset='1000' scopes_data_offset='-1141088240' scopes_pcs_offset='-1141088928' dependencies_offset='-1141088936' oops_offset='1024' metadata_offset='-1141087936' method='Pathologies computeBigCallee (I)I' bytes='426' count='2300' iicount='2300' stamp='0.507'/>
<make_not_entrant thread='16323' reason='not used' compile_id='961' compiler='c1' level='3' stamp='0.507'/>
<writer thread='16309'/>
<task_queued compile_id='965' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' osr_bci='10' level='3' stamp='0.517' comment='tiered' hot_count='60416'/>
<writer thread='16324'/>
<nmethod compile_id='965' compile_kind='osr' compiler='c1' level='3' entry='0x00007ff2a0708300' size='1072' address='0x00007ff2a0708208' relocation_offset='-1212325224' insts_offset='248' stub_offset='1000' scopes_data_offset='-1212325384' scopes_pcs_offset='-1212325720' dependencies_offset='-1212325768' nul_chk_table_offset='-1212325760' oops_offset='1064' metadata_offset='-1212325136' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' stamp='0.517'/>
<writer thread='16309'/>
<task_queued compile_id='966' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' level='3' stamp='0.517' comment='tiered' hot_count='61'/>
<writer thread='16324'/>
<nmethod compile_id='966' compiler='c1' level='3' entry='0x00007ff2a0708780' size='896' address='0x00007ff2a0708688' relocation_offset='-1212325528' insts_offset='248' stub_offset='824' scopes_data_offset='-1212325672' scopes_pcs_offset='-1212325944' dependencies_offset='-1212325976' nul_chk_table_offset='-1212325968' oops_offset='888' metadata_offset='-1212325448' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' stamp='0.518'/>
<writer thread='16309'/>
<task_queued compile_id='967' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' osr_bci='4' level='3' stamp='0.518' comment='tiered' hot_count='60416'/>
<writer thread='16324'/>
<nmethod compile_id='967' compile_kind='osr' compiler='c1' level='3' entry='0x00007ff2a0708b80' size='856' address='0x00007ff2a0708a88' relocation_offset='-1212325720' insts_offset='248' stub_offset='784' scopes_data_offset='-1212325824' scopes_pcs_offset='-1212326048' dependencies_offset='-1212326056' oops_offset='848' metadata_offset='-1212325640' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' stamp='0.518'/>
<writer thread='16309'/>
<task_queued compile_id='968' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' level='3' stamp='0.518' comment='tiered' hot_count='61'/>
<writer thread='16324'/>
<nmethod compile_id='968' compiler='c1' level='3' entry='0x00007ff2a0708f00' size='744' address='0x00007ff2a0708e08' relocation_offset='-1212326072' insts_offset='248' stub_offset='672' scopes_data_offset='-1212326160' scopes_pcs_offset='-1212326368' dependencies_offset='-1212326376' oops_offset='736' metadata_offset='-1212326000' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' stamp='0.518'/>
<writer thread='16309'/>
<task_queued compile_id='969' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='102' backedge_count='101376' iicount='102' osr_bci='10' stamp='0.523' comment='tiered' hot_count='101376'/>
<task_queued compile_id='970' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='102' backedge_count='101376' iicount='102' osr_bci='4' stamp='0.525' comment='tiered' hot_count='101376'/>
<task_queued compile_id='971' method='Pathologies callBigCallee (I)I' bytes='25' count='103' backedge_count='10240' iicount='103' level='3' stamp='0.525' comment='tiered' hot_count='103'/>
<writer thread='16323'/>
<nmethod compile_id='969' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8114580' size='664' address='0x00007ff2a8114488' relocation_offset='-1139569576' insts_offset='248' stub_offset='632' scopes_data_offset='-1141089000' scopes_pcs_offset='-1141089304' dependencies_offset='-1141089352' handler_table_offset='-1141089328' nul_chk_table_offset='-1141089344' oops_offset='656' metadata_offset='-1139569528' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='105' backedge_count='104195' iicount='105' stamp='0.525'/>
<make_not_entrant thread='16323' reason='OSR invalidation of lower level' compile_id='965' compile_kind='osr' compiler='c1' level='3' stamp='0.525'/>
<writer thread='16309'/>
<task_queued compile_id='972' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='110' backedge_count='109568' iicount='110' stamp='0.525' comment='tiered' hot_count='110'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070897e' compile_id='966' compiler='c1' level='3'>
<jvms bci='35' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='110' backedge_count='109568' iicount='110'/>
</deoptimized>
<writer thread='16324'/>
<nmethod compile_id='971' compiler='c1' level='3' entry='0x00007ff2a0709200' size='720' address='0x00007ff2a0709108' relocation_offset='-1212326152' insts_offset='248' stub_offset='648' scopes_data_offset='-1212326240' scopes_pcs_offset='-1212326448' dependencies_offset='-1212326456' oops_offset='712' metadata_offset='-1212326080' method='Pathologies callBigCallee (I)I' bytes='25' count='116' backedge_count='11600' iicount='116' stamp='0.526'/>
<writer thread='16323'/>
<nmethod compile_id='970' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8114880' size='656' address='0x00007ff2a8114788' relocation_offset='-1139570280' insts_offset='248' stub_offset='624' scopes_data_offset='-1141088016' scopes_pcs_offset='-1141088320' dependencies_offset='-1141088328' oops_offset='648' metadata_offset='-1139570248' method='Pathologies runBranches (I)I' bytes='27' count='116' backedge_count='115405' iicount='116' stamp='0.527'/>
<make_not_entrant thread='16323' reason='OSR invalidation of lower level' compile_id='967' compile_kind='osr' compiler='c1' level='3' stamp='0.527'/>
<nmethod compile_id='972' compiler='c2' level='4' entry='0x00007ff2a8114b80' size='536' address='0x00007ff2a8114a88' relocation_offset='-1141088152' insts_offset='248' stub_offset='504' scopes_data_offset='-1141088280' scopes_pcs_offset='-1141088520' dependencies_offset='-1141088568' handler_table_offset='-1141088544' nul_chk_table_offset='-1141088560' oops_offset='528' metadata_offset='-1141088120' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='116' backedge_count='116001' iicount='116' stamp='0.528'/>
<make_not_entrant thread='16323' reason='not used' compile_id='966' compiler='c1' level='3' stamp='0.528'/>
<writer thread='16309'/>
<task_queued compile_id='973' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='117760' iicount='118' stamp='0.529' comment='tiered' hot_count='118'/>
<writer thread='16323'/>
<nmethod compile_id='973' compiler='c2' level='4' entry='0x00007ff2a8114e80' size='512' address='0x00007ff2a8114d88' relocation_offset='-1141088456' insts_offset='248' stub_offset='480' scopes_data_offset='-1141088528' scopes_pcs_offset='-1141088736' dependencies_offset='-1141088744' oops_offset='504' metadata_offset='-1141088432' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='117760' iicount='118' stamp='0.530'/>
<make_not_entrant thread='16323' reason='not used' compile_id='968' compiler='c1' level='3' stamp='0.530'/>
<writer thread='16309'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0709061' compile_id='968' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='117760' iicount='118'/>
</deoptimized>
<task_queued compile_id='974' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' level='3' stamp='0.541' comment='tiered' hot_count='205'/>
<writer thread='16324'/>
<nmethod compile_id='974' compiler='c1' level='3' entry='0x00007ff2a0709500' size='720' address='0x00007ff2a0709408' relocation_offset='-1212326120' insts_offset='248' stub_offset='648' scopes_data_offset='-1212326208' scopes_pcs_offset='-1212326416' dependencies_offset='-1212326424' oops_offset='712' metadata_offset='-1212326048' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' stamp='0.541'/>
<writer thread='16309'/>
<task_queued compile_id='975' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='526' backedge_count='52560' iicount='526' osr_bci='2' stamp='0.585' comment='tiered' hot_count='52560'/>
<writer thread='16323'/>
<nmethod compile_id='975' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8115180' size='488' address='0x00007ff2a8115088' relocation_offset='-1141088680' insts_offset='248' stub_offset='440' scopes_data_offset='-1141088760' scopes_pcs_offset='-1141088936' dependencies_offset='-1141088968' handler_table_offset='-1141088960' oops_offset='480' metadata_offset='-1141088640' method='Pathologies callBigCallee (I)I' bytes='25' count='535' backedge_count='53500' iicount='535' stamp='0.587'/>
<writer thread='16309'/>
<task_queued compile_id='976' method='Pathologies callBigCallee (I)I' bytes='25' count='608' backedge_count='60752' iicount='608' stamp='0.596' comment='tiered' hot_count='608'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070934a' compile_id='971' compiler='c1' level='3'>
<jvms bci='20' method='Pathologies callBigCallee (I)I' bytes='25' count='608' backedge_count='60752' iicount='608'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='976' compiler='c2' level='4' entry='0x00007ff2a8115480' size='448' address='0x00007ff2a8115388' relocation_offset='-1141088968' insts_offset='248' stub_offset='400' scopes_data_offset='-1141089048' scopes_pcs_offset='-1141089224' dependencies_offset='-1141089256' handler_table_offset='-1141089248' oops_offset='440' metadata_offset='-1141088936' method='Pathologies callBigCallee (I)I' bytes='25' count='615' backedge_count='61501' iicount='615' stamp='0.597'/>
<make_not_entrant thread='16323' reason='not used' compile_id='971' compiler='c1' level='3' stamp='0.597'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='predicate' action='maybe_recompile' debug_id='0' compile_id='973' compiler='c2' level='4' stamp='0.652'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='118001' iicount='118'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='973' compiler='c2' level='4' stamp='0.652'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='964' compiler='c2' level='4' stamp='0.652'>
<jvms bci='1' method='Pathologies selectBranch (II)I' bytes='212' count='22000' iicount='22000'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='964' compiler='c2' level='4' stamp='0.652'/>
<task_queued compile_id='977' method='Pathologies selectBranch (II)I' bytes='212' count='22072' iicount='22072' decompiles='1' unstable_if_traps='1' level='3' stamp='0.652' comment='tiered' hot_count='22072'/>
<writer thread='16324'/>
<nmethod compile_id='977' compiler='c1' level='3' entry='0x00007ff2a0709800' size='2312' address='0x00007ff2a0709708' relocation_offset='-1212325624' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212325904' scopes_pcs_offset='-1212326608' dependencies_offset='-1212326616' oops_offset='2304' metadata_offset='-1212325384' method='Pathologies selectBranch (II)I' bytes='212' count='22072' iicount='22072' decompiles='1' unstable_if_traps='1' stamp='0.653'/>
<writer thread='16309'/>
<task_queued compile_id='978' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='118784' iicount='118' decompiles='1' predicate_traps='1' stamp='0.653' comment='tiered' hot_count='118'/>
<writer thread='16323'/>
<nmethod compile_id='978' compiler='c2' level='4' entry='0x00007ff2a8115780' size='616' address='0x00007ff2a8115688' relocation_offset='-1141089160' insts_offset='248' stub_offset='584' scopes_data_offset='-1141089232' scopes_pcs_offset='-1141089552' dependencies_offset='-1141089560' oops_offset='608' metadata_offset='-1141089136' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='118784' iicount='118' decompiles='1' predicate_traps='1' stamp='0.655'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='970' compile_kind='osr' compiler='c2' level='4' stamp='0.655'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='118784' iicount='118' decompiles='1' predicate_traps='1'/>
</uncommon_trap>
<task_queued compile_id='979' method='Pathologies callHuge (I)I' bytes='25' count='1844' backedge_count='18432' iicount='1844' stamp='0.777' comment='tiered' hot_count='1844'/>
<writer thread='16323'/>
<nmethod compile_id='979' compiler='c2' level='4' entry='0x00007ff2a8115a80' size='448' address='0x00007ff2a8115988' relocation_offset='-1141089464' insts_offset='248' stub_offset='400' scopes_data_offset='-1141089544' scopes_pcs_offset='-1141089720' dependencies_offset='-1141089752' handler_table_offset='-1141089744' oops_offset='440' metadata_offset='-1141089432' method='Pathologies callHuge (I)I' bytes='25' count='1844' backedge_count='18432' iicount='1844' stamp='0.778'/>
<make_not_entrant thread='16323' reason='not used' compile_id='974' compiler='c1' level='3' stamp='0.778'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='978' compiler='c2' level='4' count='1' stamp='0.801'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='119001' iicount='118' decompiles='1' profile_predicate_traps='1' predicate_traps='1'/>
</uncommon_trap>
<uncommon_trap thread='16309' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='970' compile_kind='osr' compiler='c2' level='4' count='2' state='profile_predicate' stamp='0.801'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='119808' iicount='118' decompiles='1' profile_predicate_traps='2' predicate_traps='1'/>
</uncommon_trap>
<uncommon_trap thread='16309' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='978' compiler='c2' level='4' count='3' state='profile_predicate' stamp='0.801'>
<jvms bci='8' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='120001' iicount='118' decompiles='1' profile_predicate_traps='3' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='978' compiler='c2' level='4' stamp='0.801'/>
<task_queued compile_id='980' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='120832' iicount='118' decompiles='2' profile_predicate_traps='4' predicate_traps='1' stamp='0.801' comment='tiered' hot_count='118'/>
<uncommon_trap thread='16309' reason='profile_predicate' action='maybe_recompile' debug_id='0' compile_id='970' compile_kind='osr' compiler='c2' level='4' count='4' state='profile_predicate' stamp='0.802'>
<jvms bci='4' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='120832' iicount='118' decompiles='2' profile_predicate_traps='4' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='970' compile_kind='osr' compiler='c2' level='4' stamp='0.802'/>
<task_queued compile_id='981' method='Pathologies selectBranch (II)I' bytes='212' count='27064' iicount='27064' decompiles='1' unstable_if_traps='1' stamp='0.803' comment='tiered' hot_count='27064'/>
<writer thread='16323'/>
<nmethod compile_id='980' compiler='c2' level='4' entry='0x00007ff2a8115d80' size='752' address='0x00007ff2a8115c88' relocation_offset='-1141089480' insts_offset='248' stub_offset='720' scopes_data_offset='-1141089584' scopes_pcs_offset='-1141090048' dependencies_offset='-1141090056' oops_offset='744' metadata_offset='-1141089456' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146001' iicount='143' decompiles='3' profile_predicate_traps='5' predicate_traps='1' stamp='0.809'/>
<nmethod compile_id='981' compiler='c2' level='4' entry='0x00007ff2a8116080' size='416' address='0x00007ff2a8115f88' relocation_offset='-1141089848' insts_offset='248' stub_offset='384' scopes_data_offset='-1141089904' scopes_pcs_offset='-1141090064' dependencies_offset='-1141090072' oops_offset='408' metadata_offset='-1141089824' method='Pathologies selectBranch (II)I' bytes='212' count='49999' iicount='49999' decompiles='1' unstable_if_traps='1' stamp='0.809'/>
<make_not_entrant thread='16323' reason='not used' compile_id='977' compiler='c1' level='3' stamp='0.809'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='980' compiler='c2' level='4' count='1' stamp='0.958'>
<jvms bci='19' method='Pathologies selectBranch (II)I' bytes='212' count='49999' iicount='49999' decompiles='1' unstable_if_traps='1'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146001' iicount='143' decompiles='3' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='980' compiler='c2' level='4' stamp='0.958'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='981' compiler='c2' level='4' count='2' state='intrinsic_or_type_checked_inlining recompiled' stamp='0.958'>
<jvms bci='19' method='Pathologies selectBranch (II)I' bytes='212' count='49999' iicount='49999' decompiles='1' unstable_if_traps='2'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='981' compiler='c2' level='4' stamp='0.958'/>
<task_queued compile_id='982' method='Pathologies selectBranch (II)I' bytes='212' count='50104' iicount='50104' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' level='3' stamp='0.958' comment='tiered' hot_count='50104'/>
<writer thread='16324'/>
<nmethod compile_id='982' compiler='c1' level='3' entry='0x00007ff2a070a180' size='2312' address='0x00007ff2a070a088' relocation_offset='-1212326680' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212326960' scopes_pcs_offset='-1212327664' dependencies_offset='-1212327672' oops_offset='2304' metadata_offset='-1212326440' method='Pathologies selectBranch (II)I' bytes='212' count='50104' iicount='50104' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='0.959'/>
<writer thread='16309'/>
<task_queued compile_id='983' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146432' iicount='143' decompiles='4' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='0.959' comment='tiered' hot_count='146432'/>
<writer thread='16324'/>
<nmethod compile_id='983' compile_kind='osr' compiler='c1' level='3' entry='0x00007ff2a070ab00' size='856' address='0x00007ff2a070aa08' relocation_offset='-1212328392' insts_offset='248' stub_offset='784' scopes_data_offset='-1212328496' scopes_pcs_offset='-1212328720' dependencies_offset='-1212328728' oops_offset='848' metadata_offset='-1212328312' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146432' iicount='143' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='0.959'/>
<writer thread='16309'/>
<task_queued compile_id='984' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146432' iicount='143' decompiles='4' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='0.959' comment='tiered' hot_count='143'/>
<writer thread='16324'/>
<nmethod compile_id='984' compiler='c1' level='3' entry='0x00007ff2a070ae80' size='744' address='0x00007ff2a070ad88' relocation_offset='-1212328744' insts_offset='248' stub_offset='672' scopes_data_offset='-1212328832' scopes_pcs_offset='-1212329040' dependencies_offset='-1212329048' oops_offset='736' metadata_offset='-1212328672' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146432' iicount='143' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='0.959'/>
<writer thread='16309'/>
<task_queued compile_id='985' method='Pathologies selectBranch (II)I' bytes='212' count='55736' iicount='55736' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='0.960' comment='tiered' hot_count='55736'/>
<writer thread='16323'/>
<nmethod compile_id='985' compiler='c2' level='4' entry='0x00007ff2a8116380' size='432' address='0x00007ff2a8116288' relocation_offset='-1141090168' insts_offset='248' stub_offset='400' scopes_data_offset='-1141090240' scopes_pcs_offset='-1141090432' dependencies_offset='-1141090440' oops_offset='424' metadata_offset='-1141090144' method='Pathologies selectBranch (II)I' bytes='212' count='55736' iicount='55736' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='0.961'/>
<make_not_entrant thread='16323' reason='not used' compile_id='982' compiler='c1' level='3' stamp='0.961'/>
<writer thread='16309'/>
<task_queued compile_id='986' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='188' backedge_count='191488' iicount='188' decompiles='4' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='0.966' comment='tiered' hot_count='191488'/>
<writer thread='16323'/>
<nmethod compile_id='986' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8116680' size='1264' address='0x00007ff2a8116588' relocation_offset='-1141089544' insts_offset='248' stub_offset='1232' scopes_data_offset='-1141089680' scopes_pcs_offset='-1141090752' dependencies_offset='-1141090760' oops_offset='1256' metadata_offset='-1141089504' method='Pathologies runBranches (I)I' bytes='27' count='219' backedge_count='223001' iicount='219' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='0.975'/>
<make_not_entrant thread='16323' reason='OSR invalidation of lower level' compile_id='983' compile_kind='osr' compiler='c1' level='3' stamp='0.975'/>
<writer thread='16309'/>
<task_queued compile_id='987' method='Pathologies runBranches (I)I' bytes='27' count='221' backedge_count='224256' iicount='221' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='0.975' comment='tiered' hot_count='221'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070afe1' compile_id='984' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='221' backedge_count='224256' iicount='221' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070afe1' compile_id='984' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='229' backedge_count='232448' iicount='229' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070afe1' compile_id='984' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='237' backedge_count='240640' iicount='237' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070afe1' compile_id='984' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='245' backedge_count='248832' iicount='245' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070afe1' compile_id='984' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='254' backedge_count='257024' iicount='254' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='987' compiler='c2' level='4' entry='0x00007ff2a8116b80' size='888' address='0x00007ff2a8116a88' relocation_offset='-1141089976' insts_offset='248' stub_offset='856' scopes_data_offset='-1141090080' scopes_pcs_offset='-1141090672' dependencies_offset='-1141090680' oops_offset='880' metadata_offset='-1141089952' method='Pathologies runBranches (I)I' bytes='27' count='259' backedge_count='263006' iicount='259' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='0.984'/>
<make_not_entrant thread='16323' reason='not used' compile_id='984' compiler='c1' level='3' stamp='0.984'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='987' compiler='c2' level='4' count='3' stamp='1.106'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='55736' iicount='55736' decompiles='2' unstable_if_traps='3' overflow_recompiles='1'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='259' backedge_count='263006' iicount='259' decompiles='4' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='987' compiler='c2' level='4' stamp='1.106'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='985' compiler='c2' level='4' count='4' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='1' stamp='1.107'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='55736' iicount='55736' decompiles='2' unstable_if_traps='4' overflow_recompiles='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='985' compiler='c2' level='4' stamp='1.107'/>
<task_queued compile_id='988' method='Pathologies selectBranch (II)I' bytes='212' count='55864' iicount='55864' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' level='3' stamp='1.107' comment='tiered' hot_count='55864'/>
<writer thread='16324'/>
<nmethod compile_id='988' compiler='c1' level='3' entry='0x00007ff2a070b180' size='2312' address='0x00007ff2a070b088' relocation_offset='-1212328280' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212328560' scopes_pcs_offset='-1212329264' dependencies_offset='-1212329272' oops_offset='2304' metadata_offset='-1212328040' method='Pathologies selectBranch (II)I' bytes='212' count='55864' iicount='55864' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' stamp='1.107'/>
<writer thread='16309'/>
<task_queued compile_id='989' method='Pathologies runBranches (I)I' bytes='27' count='259' backedge_count='263168' iicount='259' decompiles='5' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.107' comment='tiered' hot_count='259'/>
<writer thread='16324'/>
<nmethod compile_id='989' compiler='c1' level='3' entry='0x00007ff2a070bb00' size='744' address='0x00007ff2a070ba08' relocation_offset='-1212330024' insts_offset='248' stub_offset='672' scopes_data_offset='-1212330112' scopes_pcs_offset='-1212330320' dependencies_offset='-1212330328' oops_offset='736' metadata_offset='-1212329952' method='Pathologies runBranches (I)I' bytes='27' count='259' backedge_count='263168' iicount='259' decompiles='5' profile_predicate_traps='5' predicate_traps='1' stamp='1.107'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='986' compile_kind='osr' compiler='c2' level='4' count='5' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='2' stamp='1.107'>
<jvms bci='28' method='Pathologies selectBranch (II)I' bytes='212' count='55896' iicount='55896' decompiles='3' unstable_if_traps='5' overflow_recompiles='2'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='259' backedge_count='263168' iicount='259' decompiles='5' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='986' compile_kind='osr' compiler='c2' level='4' stamp='1.107'/>
<task_queued compile_id='990' method='Pathologies selectBranch (II)I' bytes='212' count='61880' iicount='61880' decompiles='3' unstable_if_traps='6' overflow_recompiles='3' stamp='1.108' comment='tiered' hot_count='61880'/>
<writer thread='16323'/>
<nmethod compile_id='990' compiler='c2' level='4' entry='0x00007ff2a8116f00' size='448' address='0x00007ff2a8116e08' relocation_offset='-1141090376' insts_offset='248' stub_offset='416' scopes_data_offset='-1141090464' scopes_pcs_offset='-1141090688' dependencies_offset='-1141090696' oops_offset='440' metadata_offset='-1141090352' method='Pathologies selectBranch (II)I' bytes='212' count='61880' iicount='61880' decompiles='3' unstable_if_traps='6' overflow_recompiles='3' stamp='1.109'/>
<make_not_entrant thread='16323' reason='not used' compile_id='988' compiler='c1' level='3' stamp='1.109'/>
<writer thread='16309'/>
<task_queued compile_id='991' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='302' backedge_count='306176' iicount='302' decompiles='6' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.114' comment='tiered' hot_count='306176'/>
<writer thread='16323'/>
<nmethod compile_id='991' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8117200' size='1448' address='0x00007ff2a8117108' relocation_offset='-1141090888' insts_offset='248' stub_offset='1416' scopes_data_offset='-1140989872' scopes_pcs_offset='-1140991168' dependencies_offset='-1140991176' oops_offset='1440' metadata_offset='-1141090848' method='Pathologies runBranches (I)I' bytes='27' count='332' backedge_count='337006' iicount='332' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.124'/>
<writer thread='16309'/>
<task_queued compile_id='992' method='Pathologies runBranches (I)I' bytes='27' count='334' backedge_count='338944' iicount='334' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.124' comment='tiered' hot_count='334'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070bc61' compile_id='989' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='334' backedge_count='338944' iicount='334' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070bc61' compile_id='989' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='343' backedge_count='347136' iicount='343' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070bc61' compile_id='989' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='351' backedge_count='355328' iicount='351' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070bc61' compile_id='989' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='359' backedge_count='363520' iicount='359' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070bc61' compile_id='989' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='367' backedge_count='371712' iicount='367' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='992' compiler='c2' level='4' entry='0x00007ff2a8117800' size='1040' address='0x00007ff2a8117708' relocation_offset='-1141091368' insts_offset='248' stub_offset='1008' scopes_data_offset='-1141091488' scopes_pcs_offset='-1141092272' dependencies_offset='-1141092280' oops_offset='1032' metadata_offset='-1141091344' method='Pathologies runBranches (I)I' bytes='27' count='372' backedge_count='377011' iicount='372' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.135'/>
<make_not_entrant thread='16323' reason='not used' compile_id='989' compiler='c1' level='3' stamp='1.135'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='992' compiler='c2' level='4' count='6' stamp='1.258'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='61880' iicount='61880' decompiles='3' unstable_if_traps='6' overflow_recompiles='3'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='372' backedge_count='377011' iicount='372' decompiles='6' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='992' compiler='c2' level='4' stamp='1.258'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='990' compiler='c2' level='4' count='7' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='3' stamp='1.258'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='61880' iicount='61880' decompiles='3' unstable_if_traps='7' overflow_recompiles='3'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='990' compiler='c2' level='4' stamp='1.258'/>
<task_queued compile_id='993' method='Pathologies selectBranch (II)I' bytes='212' count='62008' iicount='62008' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' level='3' stamp='1.258' comment='tiered' hot_count='62008'/>
<writer thread='16324'/>
<nmethod compile_id='993' compiler='c1' level='3' entry='0x00007ff2a070be00' size='2312' address='0x00007ff2a070bd08' relocation_offset='-1212329560' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212329840' scopes_pcs_offset='-1212330544' dependencies_offset='-1212330552' oops_offset='2304' metadata_offset='-1212329320' method='Pathologies selectBranch (II)I' bytes='212' count='62008' iicount='62008' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' stamp='1.259'/>
<writer thread='16309'/>
<task_queued compile_id='994' method='Pathologies runBranches (I)I' bytes='27' count='372' backedge_count='377856' iicount='372' decompiles='7' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.259' comment='tiered' hot_count='372'/>
<writer thread='16324'/>
<nmethod compile_id='994' compiler='c1' level='3' entry='0x00007ff2a070c780' size='744' address='0x00007ff2a070c688' relocation_offset='-1212331304' insts_offset='248' stub_offset='672' scopes_data_offset='-1212331392' scopes_pcs_offset='-1212331600' dependencies_offset='-1212331608' oops_offset='736' metadata_offset='-1212331232' method='Pathologies runBranches (I)I' bytes='27' count='372' backedge_count='377856' iicount='372' decompiles='7' profile_predicate_traps='5' predicate_traps='1' stamp='1.259'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='991' compile_kind='osr' compiler='c2' level='4' count='8' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='4' stamp='1.259'>
<jvms bci='38' method='Pathologies selectBranch (II)I' bytes='212' count='62723' iicount='62723' decompiles='4' unstable_if_traps='8' overflow_recompiles='4'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='372' backedge_count='377856' iicount='372' decompiles='7' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='991' compile_kind='osr' compiler='c2' level='4' stamp='1.259'/>
<task_queued compile_id='995' method='Pathologies selectBranch (II)I' bytes='212' count='68024' iicount='68024' decompiles='4' unstable_if_traps='9' overflow_recompiles='5' stamp='1.260' comment='tiered' hot_count='68024'/>
<writer thread='16323'/>
<nmethod compile_id='995' compiler='c2' level='4' entry='0x00007ff2a8117c80' size='456' address='0x00007ff2a8117b88' relocation_offset='-1140992072' insts_offset='248' stub_offset='424' scopes_data_offset='-1140992160' scopes_pcs_offset='-1140992400' dependencies_offset='-1140992408' oops_offset='448' metadata_offset='-1140992048' method='Pathologies selectBranch (II)I' bytes='212' count='68024' iicount='68024' decompiles='4' unstable_if_traps='9' overflow_recompiles='5' stamp='1.261'/>
<make_not_entrant thread='16323' reason='not used' compile_id='993' compiler='c1' level='3' stamp='1.261'/>
<writer thread='16309'/>
<task_queued compile_id='996' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='415' backedge_count='420864' iicount='415' decompiles='8' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.266' comment='tiered' hot_count='420864'/>
<writer thread='16323'/>
<nmethod compile_id='996' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8117f80' size='1496' address='0x00007ff2a8117e88' relocation_offset='-1141093112' insts_offset='248' stub_offset='1464' scopes_data_offset='-1140991200' scopes_pcs_offset='-1140992576' dependencies_offset='-1140992584' oops_offset='1488' metadata_offset='-1141093072' method='Pathologies runBranches (I)I' bytes='27' count='465' backedge_count='471011' iicount='465' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='1.281'/>
<writer thread='16309'/>
<task_queued compile_id='997' method='Pathologies runBranches (I)I' bytes='27' count='473' backedge_count='478208' iicount='473' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='1.282' comment='tiered' hot_count='473'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070c8e1' compile_id='994' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='473' backedge_count='478208' iicount='473' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070c8e1' compile_id='994' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='481' backedge_count='486400' iicount='481' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070c8e1' compile_id='994' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='489' backedge_count='494592' iicount='489' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070c8e1' compile_id='994' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='497' backedge_count='502784' iicount='497' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='997' compiler='c2' level='4' entry='0x00007ff2a8118580' size='1128' address='0x00007ff2a8118488' relocation_offset='-1140991560' insts_offset='248' stub_offset='1096' scopes_data_offset='-1140991680' scopes_pcs_offset='-1140992560' dependencies_offset='-1140992568' oops_offset='1120' metadata_offset='-1140991536' method='Pathologies runBranches (I)I' bytes='27' count='499' backedge_count='505015' iicount='499' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='1.293'/>
<make_not_entrant thread='16323' reason='not used' compile_id='994' compiler='c1' level='3' stamp='1.293'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='997' compiler='c2' level='4' count='9' stamp='1.413'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='68024' iicount='68024' decompiles='4' unstable_if_traps='9' overflow_recompiles='5'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='499' backedge_count='505015' iicount='499' decompiles='8' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='997' compiler='c2' level='4' stamp='1.413'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='995' compiler='c2' level='4' count='10' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='5' stamp='1.413'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='68024' iicount='68024' decompiles='4' unstable_if_traps='10' overflow_recompiles='5'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='995' compiler='c2' level='4' stamp='1.413'/>
<task_queued compile_id='998' method='Pathologies selectBranch (II)I' bytes='212' count='68152' iicount='68152' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' level='3' stamp='1.413' comment='tiered' hot_count='68152'/>
<writer thread='16324'/>
<nmethod compile_id='998' compiler='c1' level='3' entry='0x00007ff2a070ca80' size='2312' address='0x00007ff2a070c988' relocation_offset='-1212330840' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212331120' scopes_pcs_offset='-1212331824' dependencies_offset='-1212331832' oops_offset='2304' metadata_offset='-1212330600' method='Pathologies selectBranch (II)I' bytes='212' count='68152' iicount='68152' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' stamp='1.413'/>
<writer thread='16309'/>
<task_queued compile_id='999' method='Pathologies runBranches (I)I' bytes='27' count='499' backedge_count='505856' iicount='499' decompiles='9' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.414' comment='tiered' hot_count='499'/>
<writer thread='16324'/>
<nmethod compile_id='999' compiler='c1' level='3' entry='0x00007ff2a070d400' size='744' address='0x00007ff2a070d308' relocation_offset='-1212332584' insts_offset='248' stub_offset='672' scopes_data_offset='-1212332672' scopes_pcs_offset='-1212332880' dependencies_offset='-1212332888' oops_offset='736' metadata_offset='-1212332512' method='Pathologies runBranches (I)I' bytes='27' count='499' backedge_count='505856' iicount='499' decompiles='9' profile_predicate_traps='5' predicate_traps='1' stamp='1.414'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='996' compile_kind='osr' compiler='c2' level='4' count='11' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='6' stamp='1.414'>
<jvms bci='48' method='Pathologies selectBranch (II)I' bytes='212' count='68863' iicount='68863' decompiles='5' unstable_if_traps='11' overflow_recompiles='6'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='499' backedge_count='505856' iicount='499' decompiles='9' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='996' compile_kind='osr' compiler='c2' level='4' stamp='1.414'/>
<task_queued compile_id='1000' method='Pathologies selectBranch (II)I' bytes='212' count='74168' iicount='74168' decompiles='5' unstable_if_traps='12' overflow_recompiles='7' stamp='1.415' comment='tiered' hot_count='74168'/>
<writer thread='16323'/>
<nmethod compile_id='1000' compiler='c2' level='4' entry='0x00007ff2a8118a00' size='464' address='0x00007ff2a8118908' relocation_offset='-1140992120' insts_offset='248' stub_offset='432' scopes_data_offset='-1140992224' scopes_pcs_offset='-1140992496' dependencies_offset='-1140992504' oops_offset='456' metadata_offset='-1140992096' method='Pathologies selectBranch (II)I' bytes='212' count='74168' iicount='74168' decompiles='5' unstable_if_traps='12' overflow_recompiles='7' stamp='1.415'/>
<make_not_entrant thread='16323' reason='not used' compile_id='998' compiler='c1' level='3' stamp='1.416'/>
<writer thread='16309'/>
<task_queued compile_id='1001' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='545' backedge_count='551936' iicount='545' decompiles='10' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.421' comment='tiered' hot_count='551936'/>
<writer thread='16323'/>
<nmethod compile_id='1001' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8118d00' size='1560' address='0x00007ff2a8118c08' relocation_offset='-1140993336' insts_offset='248' stub_offset='1528' scopes_data_offset='-1140991152' scopes_pcs_offset='-1140992624' dependencies_offset='-1140992632' oops_offset='1552' metadata_offset='-1140993296' method='Pathologies runBranches (I)I' bytes='27' count='575' backedge_count='582015' iicount='575' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='1.433'/>
<writer thread='16309'/>
<task_queued compile_id='1002' method='Pathologies runBranches (I)I' bytes='27' count='578' backedge_count='584704' iicount='578' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='1.433' comment='tiered' hot_count='578'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='578' backedge_count='584704' iicount='578' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='586' backedge_count='592896' iicount='586' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='595' backedge_count='601088' iicount='595' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='603' backedge_count='609280' iicount='603' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='611' backedge_count='617472' iicount='611' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='619' backedge_count='625664' iicount='619' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='627' backedge_count='633856' iicount='627' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='636' backedge_count='642048' iicount='636' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='644' backedge_count='650240' iicount='644' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='652' backedge_count='658432' iicount='652' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='660' backedge_count='666624' iicount='660' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='668' backedge_count='674816' iicount='668' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='676' backedge_count='683008' iicount='676' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d561' compile_id='999' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='685' backedge_count='691200' iicount='685' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1002' compiler='c2' level='4' entry='0x00007ff2a8119380' size='1112' address='0x00007ff2a8119288' relocation_offset='-1140991304' insts_offset='248' stub_offset='1080' scopes_data_offset='-1140991472' scopes_pcs_offset='-1140992528' dependencies_offset='-1140992536' oops_offset='1104' metadata_offset='-1140991280' method='Pathologies runBranches (I)I' bytes='27' count='686' backedge_count='693029' iicount='686' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='1.449'/>
<make_not_entrant thread='16323' reason='not used' compile_id='999' compiler='c1' level='3' stamp='1.449'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1002' compiler='c2' level='4' count='12' stamp='1.562'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='74168' iicount='74168' decompiles='5' unstable_if_traps='12' overflow_recompiles='7'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='686' backedge_count='693029' iicount='686' decompiles='10' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1002' compiler='c2' level='4' stamp='1.562'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1000' compiler='c2' level='4' count='13' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='7' stamp='1.562'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='74168' iicount='74168' decompiles='5' unstable_if_traps='13' overflow_recompiles='7'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1000' compiler='c2' level='4' stamp='1.562'/>
<task_queued compile_id='1003' method='Pathologies selectBranch (II)I' bytes='212' count='74296' iicount='74296' decompiles='6' unstable_if_traps='14' overflow_recompiles='8' level='3' stamp='1.563' comment='tiered' hot_count='74296'/>
<task_queued compile_id='1004' method='Pathologies runBranches (I)I' bytes='27' count='686' backedge_count='693248' iicount='686' decompiles='11' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.563' comment='tiered' hot_count='686'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1001' compile_kind='osr' compiler='c2' level='4' count='14' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='8' stamp='1.563'>
<jvms bci='59' method='Pathologies selectBranch (II)I' bytes='212' count='74385' iicount='74385' decompiles='6' unstable_if_traps='14' overflow_recompiles='8'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='686' backedge_count='693248' iicount='686' decompiles='11' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1001' compile_kind='osr' compiler='c2' level='4' stamp='1.563'/>
<writer thread='16324'/>
<nmethod compile_id='1004' compiler='c1' level='3' entry='0x00007ff2a070d700' size='744' address='0x00007ff2a070d608' relocation_offset='-1212283736' insts_offset='248' stub_offset='672' scopes_data_offset='-1212283824' scopes_pcs_offset='-1212284032' dependencies_offset='-1212284040' oops_offset='736' metadata_offset='-1212283664' method='Pathologies runBranches (I)I' bytes='27' count='687' backedge_count='695029' iicount='687' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='1.563'/>
<nmethod compile_id='1003' compiler='c1' level='3' entry='0x00007ff2a070da00' size='2312' address='0x00007ff2a070d908' relocation_offset='-1212283272' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212283552' scopes_pcs_offset='-1212284256' dependencies_offset='-1212284264' oops_offset='2304' metadata_offset='-1212283032' method='Pathologies selectBranch (II)I' bytes='212' count='77165' iicount='77165' decompiles='6' unstable_if_traps='15' overflow_recompiles='9' stamp='1.563'/>
<writer thread='16309'/>
<task_queued compile_id='1005' method='Pathologies selectBranch (II)I' bytes='212' count='80312' iicount='80312' decompiles='6' unstable_if_traps='15' overflow_recompiles='9' stamp='1.564' comment='tiered' hot_count='80312'/>
<writer thread='16323'/>
<nmethod compile_id='1005' compiler='c2' level='4' entry='0x00007ff2a8119800' size='480' address='0x00007ff2a8119708' relocation_offset='-1140991608' insts_offset='248' stub_offset='448' scopes_data_offset='-1140991712' scopes_pcs_offset='-1140992000' dependencies_offset='-1140992008' oops_offset='472' metadata_offset='-1140991584' method='Pathologies selectBranch (II)I' bytes='212' count='101165' iicount='101165' decompiles='6' unstable_if_traps='15' overflow_recompiles='9' stamp='1.567'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1003' compiler='c1' level='3' stamp='1.567'/>
<writer thread='16309'/>
<task_queued compile_id='1006' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='733' backedge_count='740352' iicount='733' decompiles='12' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.570' comment='tiered' hot_count='740352'/>
<writer thread='16323'/>
<nmethod compile_id='1006' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8119b00' size='1560' address='0x00007ff2a8119a08' relocation_offset='-1140990360' insts_offset='248' stub_offset='1528' scopes_data_offset='-1140990560' scopes_pcs_offset='-1140992112' dependencies_offset='-1140992120' oops_offset='1552' metadata_offset='-1140990320' method='Pathologies runBranches (I)I' bytes='27' count='815' backedge_count='823029' iicount='815' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='1.585'/>
<writer thread='16309'/>
<task_queued compile_id='1007' method='Pathologies runBranches (I)I' bytes='27' count='823' backedge_count='830464' iicount='823' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='1.586' comment='tiered' hot_count='823'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d861' compile_id='1004' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='823' backedge_count='830464' iicount='823' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d861' compile_id='1004' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='831' backedge_count='838656' iicount='831' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d861' compile_id='1004' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='839' backedge_count='846848' iicount='839' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d861' compile_id='1004' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='848' backedge_count='855040' iicount='848' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070d861' compile_id='1004' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='856' backedge_count='863232' iicount='856' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1007' compiler='c2' level='4' entry='0x00007ff2a811a180' size='1120' address='0x00007ff2a811a088' relocation_offset='-1340329080' insts_offset='248' stub_offset='1088' scopes_data_offset='-1140986560' scopes_pcs_offset='-1140987648' dependencies_offset='-1140987656' oops_offset='1112' metadata_offset='-1340329056' method='Pathologies runBranches (I)I' bytes='27' count='859' backedge_count='867034' iicount='859' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='1.597'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1004' compiler='c1' level='3' stamp='1.597'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1007' compiler='c2' level='4' count='15' stamp='1.733'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='101165' iicount='101165' decompiles='6' unstable_if_traps='15' overflow_recompiles='9'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='859' backedge_count='867034' iicount='859' decompiles='12' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1007' compiler='c2' level='4' stamp='1.733'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1005' compiler='c2' level='4' count='16' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='9' stamp='1.733'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='101165' iicount='101165' decompiles='6' unstable_if_traps='16' overflow_recompiles='9'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1005' compiler='c2' level='4' stamp='1.733'/>
<task_queued compile_id='1008' method='Pathologies selectBranch (II)I' bytes='212' count='101176' iicount='101176' decompiles='7' unstable_if_traps='17' overflow_recompiles='10' level='3' stamp='1.733' comment='tiered' hot_count='101176'/>
<writer thread='16324'/>
<nmethod compile_id='1008' compiler='c1' level='3' entry='0x00007ff2a070e380' size='2312' address='0x00007ff2a070e288' relocation_offset='-1212353128' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212353408' scopes_pcs_offset='-1212354112' dependencies_offset='-1212354120' oops_offset='2304' metadata_offset='-1212352888' method='Pathologies selectBranch (II)I' bytes='212' count='101457' iicount='101457' decompiles='7' unstable_if_traps='17' overflow_recompiles='10' stamp='1.733'/>
<writer thread='16309'/>
<task_queued compile_id='1009' method='Pathologies runBranches (I)I' bytes='27' count='859' backedge_count='867328' iicount='859' decompiles='13' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.737' comment='tiered' hot_count='859'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1006' compile_kind='osr' compiler='c2' level='4' count='17' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='10' stamp='1.737'>
<jvms bci='70' method='Pathologies selectBranch (II)I' bytes='212' count='101457' iicount='101457' decompiles='7' unstable_if_traps='17' overflow_recompiles='10'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='859' backedge_count='867328' iicount='859' decompiles='13' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1006' compile_kind='osr' compiler='c2' level='4' stamp='1.737'/>
<writer thread='16324'/>
<nmethod compile_id='1009' compiler='c1' level='3' entry='0x00007ff2a070ed00' size='744' address='0x00007ff2a070ec08' relocation_offset='-1212354872' insts_offset='248' stub_offset='672' scopes_data_offset='-1212354960' scopes_pcs_offset='-1212355168' dependencies_offset='-1212355176' oops_offset='736' metadata_offset='-1212354800' method='Pathologies runBranches (I)I' bytes='27' count='860' backedge_count='868277' iicount='860' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='1.737'/>
<writer thread='16309'/>
<task_queued compile_id='1010' method='Pathologies selectBranch (II)I' bytes='212' count='106936' iicount='106936' decompiles='7' unstable_if_traps='18' overflow_recompiles='11' stamp='1.738' comment='tiered' hot_count='106936'/>
<writer thread='16323'/>
<nmethod compile_id='1010' compiler='c2' level='4' entry='0x00007ff2a811a600' size='496' address='0x00007ff2a811a508' relocation_offset='-1140986952' insts_offset='248' stub_offset='464' scopes_data_offset='-1140987072' scopes_pcs_offset='-1140987392' dependencies_offset='-1140987400' oops_offset='488' metadata_offset='-1140986928' method='Pathologies selectBranch (II)I' bytes='212' count='112162' iicount='112162' decompiles='7' unstable_if_traps='18' overflow_recompiles='11' stamp='1.738'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1008' compiler='c1' level='3' stamp='1.738'/>
<writer thread='16309'/>
<task_queued compile_id='1011' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='904' backedge_count='912384' iicount='904' decompiles='14' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.743' comment='tiered' hot_count='912384'/>
<writer thread='16323'/>
<nmethod compile_id='1011' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a811a900' size='1608' address='0x00007ff2a811a808' relocation_offset='-1140989640' insts_offset='248' stub_offset='1576' scopes_data_offset='-1140985760' scopes_pcs_offset='-1140987456' dependencies_offset='-1140987464' oops_offset='1600' metadata_offset='-1140989600' method='Pathologies runBranches (I)I' bytes='27' count='1074' backedge_count='1083034' iicount='1074' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='1.762'/>
<writer thread='16309'/>
<task_queued compile_id='1012' method='Pathologies runBranches (I)I' bytes='27' count='1076' backedge_count='1084416' iicount='1076' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='1.762' comment='tiered' hot_count='1076'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1076' backedge_count='1084416' iicount='1076' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1084' backedge_count='1092608' iicount='1084' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1092' backedge_count='1100800' iicount='1092' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1100' backedge_count='1108992' iicount='1100' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1109' backedge_count='1117184' iicount='1109' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1117' backedge_count='1125376' iicount='1117' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1125' backedge_count='1133568' iicount='1125' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1133' backedge_count='1141760' iicount='1133' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1141' backedge_count='1149952' iicount='1141' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1150' backedge_count='1158144' iicount='1150' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1158' backedge_count='1166336' iicount='1158' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1166' backedge_count='1174528' iicount='1166' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1174' backedge_count='1182720' iicount='1174' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1182' backedge_count='1190912' iicount='1182' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1191' backedge_count='1199104' iicount='1191' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1199' backedge_count='1207296' iicount='1199' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070ee61' compile_id='1009' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1207' backedge_count='1215488' iicount='1207' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1012' compiler='c2' level='4' entry='0x00007ff2a811af80' size='1184' address='0x00007ff2a811ae88' relocation_offset='-1140985688' insts_offset='248' stub_offset='1152' scopes_data_offset='-1140985872' scopes_pcs_offset='-1140987072' dependencies_offset='-1140987080' oops_offset='1176' metadata_offset='-1140985656' method='Pathologies runBranches (I)I' bytes='27' count='1208' backedge_count='1217051' iicount='1208' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='1.779'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1009' compiler='c1' level='3' stamp='1.779'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1012' compiler='c2' level='4' count='18' stamp='1.878'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='112162' iicount='112162' decompiles='7' unstable_if_traps='18' overflow_recompiles='11'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1208' backedge_count='1217051' iicount='1208' decompiles='14' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1012' compiler='c2' level='4' stamp='1.878'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1010' compiler='c2' level='4' count='19' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='11' stamp='1.878'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='112162' iicount='112162' decompiles='7' unstable_if_traps='19' overflow_recompiles='11'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1010' compiler='c2' level='4' stamp='1.878'/>
<task_queued compile_id='1013' method='Pathologies selectBranch (II)I' bytes='212' count='112184' iicount='112184' decompiles='8' unstable_if_traps='20' overflow_recompiles='12' level='3' stamp='1.878' comment='tiered' hot_count='112184'/>
<task_queued compile_id='1014' method='Pathologies runBranches (I)I' bytes='27' count='1208' backedge_count='1217536' iicount='1208' decompiles='15' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.878' comment='tiered' hot_count='1208'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1011' compile_kind='osr' compiler='c2' level='4' count='20' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='12' stamp='1.878'>
<jvms bci='81' method='Pathologies selectBranch (II)I' bytes='212' count='112645' iicount='112645' decompiles='8' unstable_if_traps='20' overflow_recompiles='12'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1208' backedge_count='1217536' iicount='1208' decompiles='15' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1011' compile_kind='osr' compiler='c2' level='4' stamp='1.878'/>
<writer thread='16324'/>
<nmethod compile_id='1013' compiler='c1' level='3' entry='0x00007ff2a070f000' size='2312' address='0x00007ff2a070ef08' relocation_offset='-1212287528' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212287808' scopes_pcs_offset='-1212288512' dependencies_offset='-1212288520' oops_offset='2304' metadata_offset='-1212287288' method='Pathologies selectBranch (II)I' bytes='212' count='114159' iicount='114159' decompiles='8' unstable_if_traps='21' overflow_recompiles='13' stamp='1.879'/>
<nmethod compile_id='1014' compiler='c1' level='3' entry='0x00007ff2a070f980' size='744' address='0x00007ff2a070f888' relocation_offset='-1212289272' insts_offset='248' stub_offset='672' scopes_data_offset='-1212289360' scopes_pcs_offset='-1212289568' dependencies_offset='-1212289576' oops_offset='736' metadata_offset='-1212289200' method='Pathologies runBranches (I)I' bytes='27' count='1210' backedge_count='1220051' iicount='1210' decompiles='16' profile_predicate_traps='5' predicate_traps='1' stamp='1.879'/>
<writer thread='16309'/>
<task_queued compile_id='1015' method='Pathologies selectBranch (II)I' bytes='212' count='118200' iicount='118200' decompiles='8' unstable_if_traps='21' overflow_recompiles='13' stamp='1.879' comment='tiered' hot_count='118200'/>
<writer thread='16323'/>
<nmethod compile_id='1015' compiler='c2' level='4' entry='0x00007ff2a811b480' size='504' address='0x00007ff2a811b388' relocation_offset='-1140986776' insts_offset='248' stub_offset='472' scopes_data_offset='-1141862976' scopes_pcs_offset='-1141863312' dependencies_offset='-1141863320' oops_offset='496' metadata_offset='-1140986752' method='Pathologies selectBranch (II)I' bytes='212' count='124159' iicount='124159' decompiles='8' unstable_if_traps='21' overflow_recompiles='13' stamp='1.880'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1013' compiler='c1' level='3' stamp='1.880'/>
<writer thread='16309'/>
<task_queued compile_id='1016' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1255' backedge_count='1264640' iicount='1255' decompiles='16' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.885' comment='tiered' hot_count='1264640'/>
<writer thread='16323'/>
<nmethod compile_id='1016' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a811b780' size='1656' address='0x00007ff2a811b688' relocation_offset='-1140989192' insts_offset='248' stub_offset='1624' scopes_data_offset='-1140985520' scopes_pcs_offset='-1140987280' dependencies_offset='-1140987288' oops_offset='1648' metadata_offset='-1140989152' method='Pathologies runBranches (I)I' bytes='27' count='1456' backedge_count='1466051' iicount='1456' decompiles='16' profile_predicate_traps='5' predicate_traps='1' stamp='1.915'/>
<writer thread='16309'/>
<task_queued compile_id='1017' method='Pathologies runBranches (I)I' bytes='27' count='1460' backedge_count='1469440' iicount='1460' decompiles='16' profile_predicate_traps='5' predicate_traps='1' stamp='1.915' comment='tiered' hot_count='1460'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1460' backedge_count='1469440' iicount='1460' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1468' backedge_count='1477632' iicount='1468' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1476' backedge_count='1485824' iicount='1476' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1484' backedge_count='1494016' iicount='1484' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1493' backedge_count='1502208' iicount='1493' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1501' backedge_count='1510400' iicount='1501' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1509' backedge_count='1518592' iicount='1509' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1517' backedge_count='1526784' iicount='1517' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1525' backedge_count='1534976' iicount='1525' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1534' backedge_count='1543168' iicount='1534' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1542' backedge_count='1551360' iicount='1542' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1550' backedge_count='1559552' iicount='1550' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1558' backedge_count='1567744' iicount='1558' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1566' backedge_count='1575936' iicount='1566' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a070fae1' compile_id='1014' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1575' backedge_count='1584128' iicount='1575' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1017' compiler='c2' level='4' entry='0x00007ff2a811be00' size='1240' address='0x00007ff2a811bd08' relocation_offset='-1140985336' insts_offset='248' stub_offset='1208' scopes_data_offset='-1140985536' scopes_pcs_offset='-1140986816' dependencies_offset='-1140986824' oops_offset='1232' metadata_offset='-1140985304' method='Pathologies runBranches (I)I' bytes='27' count='1579' backedge_count='1589066' iicount='1579' decompiles='16' profile_predicate_traps='5' predicate_traps='1' stamp='1.943'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1014' compiler='c1' level='3' stamp='1.943'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1017' compiler='c2' level='4' count='21' stamp='2.068'>
<jvms bci='92' method='Pathologies selectBranch (II)I' bytes='212' count='124159' iicount='124159' decompiles='8' unstable_if_traps='21' overflow_recompiles='13'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1579' backedge_count='1589066' iicount='1579' decompiles='16' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1017' compiler='c2' level='4' stamp='2.068'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1015' compiler='c2' level='4' count='22' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='13' stamp='2.068'>
<jvms bci='92' method='Pathologies selectBranch (II)I' bytes='212' count='124159' iicount='124159' decompiles='8' unstable_if_traps='22' overflow_recompiles='13'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1015' compiler='c2' level='4' stamp='2.068'/>
<task_queued compile_id='1018' method='Pathologies selectBranch (II)I' bytes='212' count='124216' iicount='124216' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' level='3' stamp='2.068' comment='tiered' hot_count='124216'/>
<task_queued compile_id='1019' method='Pathologies runBranches (I)I' bytes='27' count='1579' backedge_count='1589248' iicount='1579' decompiles='17' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.069' comment='tiered' hot_count='1579'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1016' compile_kind='osr' compiler='c2' level='4' count='23' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='14' stamp='2.069'>
<jvms bci='92' method='Pathologies selectBranch (II)I' bytes='212' count='124339' iicount='124339' decompiles='9' unstable_if_traps='23' overflow_recompiles='14'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1579' backedge_count='1589248' iicount='1579' decompiles='17' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1016' compile_kind='osr' compiler='c2' level='4' stamp='2.069'/>
<writer thread='16324'/>
<nmethod compile_id='1018' compiler='c1' level='3' entry='0x00007ff2a070fc80' size='2312' address='0x00007ff2a070fb88' relocation_offset='-1212288808' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212289088' scopes_pcs_offset='-1212289792' dependencies_offset='-1212289800' oops_offset='2304' metadata_offset='-1212288568' method='Pathologies selectBranch (II)I' bytes='212' count='126156' iicount='126156' decompiles='9' unstable_if_traps='24' overflow_recompiles='15' stamp='2.069'/>
<nmethod compile_id='1019' compiler='c1' level='3' entry='0x00007ff2a0710600' size='744' address='0x00007ff2a0710508' relocation_offset='-1212290552' insts_offset='248' stub_offset='672' scopes_data_offset='-1212290640' scopes_pcs_offset='-1212290848' dependencies_offset='-1212290856' oops_offset='736' metadata_offset='-1212290480' method='Pathologies runBranches (I)I' bytes='27' count='1581' backedge_count='1592066' iicount='1581' decompiles='18' profile_predicate_traps='5' predicate_traps='1' stamp='2.069'/>
<writer thread='16309'/>
<task_queued compile_id='1020' method='Pathologies selectBranch (II)I' bytes='212' count='129464' iicount='129464' decompiles='9' unstable_if_traps='24' overflow_recompiles='15' stamp='2.069' comment='tiered' hot_count='129464'/>
<writer thread='16323'/>
<nmethod compile_id='1020' compiler='c2' level='4' entry='0x00007ff2a811c300' size='512' address='0x00007ff2a811c208' relocation_offset='-1140985912' insts_offset='248' stub_offset='480' scopes_data_offset='-1140986048' scopes_pcs_offset='-1140986416' dependencies_offset='-1140986424' oops_offset='504' metadata_offset='-1140985888' method='Pathologies selectBranch (II)I' bytes='212' count='136156' iicount='136156' decompiles='9' unstable_if_traps='24' overflow_recompiles='15' stamp='2.070'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1018' compiler='c1' level='3' stamp='2.070'/>
<writer thread='16309'/>
<task_queued compile_id='1021' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1623' backedge_count='1633280' iicount='1623' decompiles='18' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.077' comment='tiered' hot_count='1633280'/>
<writer thread='16323'/>
<nmethod compile_id='1021' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a811c600' size='1608' address='0x00007ff2a811c508' relocation_offset='-1140988936' insts_offset='248' stub_offset='1576' scopes_data_offset='-1140984576' scopes_pcs_offset='-1140986416' dependencies_offset='-1140986424' oops_offset='1600' metadata_offset='-1140988896' method='Pathologies runBranches (I)I' bytes='27' count='1676' backedge_count='1687066' iicount='1676' decompiles='18' profile_predicate_traps='5' predicate_traps='1' stamp='2.088'/>
<writer thread='16309'/>
<task_queued compile_id='1022' method='Pathologies runBranches (I)I' bytes='27' count='1680' backedge_count='1690624' iicount='1680' decompiles='18' profile_predicate_traps='5' predicate_traps='1' stamp='2.089' comment='tiered' hot_count='1680'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0710761' compile_id='1019' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1680' backedge_count='1690624' iicount='1680' decompiles='18' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0710761' compile_id='1019' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1688' backedge_count='1698816' iicount='1688' decompiles='18' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0710761' compile_id='1019' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1696' backedge_count='1707008' iicount='1696' decompiles='18' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0710761' compile_id='1019' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1705' backedge_count='1715200' iicount='1705' decompiles='18' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1022' compiler='c2' level='4' entry='0x00007ff2a811cc80' size='1240' address='0x00007ff2a811cb88' relocation_offset='-1140985848' insts_offset='248' stub_offset='1208' scopes_data_offset='-1141364544' scopes_pcs_offset='-1141365856' dependencies_offset='-1141365864' oops_offset='1232' metadata_offset='-1140985816' method='Pathologies runBranches (I)I' bytes='27' count='1710' backedge_count='1721070' iicount='1710' decompiles='18' profile_predicate_traps='5' predicate_traps='1' stamp='2.101'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1019' compiler='c1' level='3' stamp='2.101'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1022' compiler='c2' level='4' count='24' stamp='2.283'>
<jvms bci='103' method='Pathologies selectBranch (II)I' bytes='212' count='136156' iicount='136156' decompiles='9' unstable_if_traps='24' overflow_recompiles='15'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1710' backedge_count='1721070' iicount='1710' decompiles='18' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1022' compiler='c2' level='4' stamp='2.283'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1020' compiler='c2' level='4' count='25' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='15' stamp='2.283'>
<jvms bci='103' method='Pathologies selectBranch (II)I' bytes='212' count='136156' iicount='136156' decompiles='9' unstable_if_traps='25' overflow_recompiles='15'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1020' compiler='c2' level='4' stamp='2.283'/>
<task_queued compile_id='1023' method='Pathologies selectBranch (II)I' bytes='212' count='136248' iicount='136248' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' level='3' stamp='2.283' comment='tiered' hot_count='136248'/>
<writer thread='16324'/>
<nmethod compile_id='1023' compiler='c1' level='3' entry='0x00007ff2a0710900' size='2312' address='0x00007ff2a0710808' relocation_offset='-1212290088' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212290368' scopes_pcs_offset='-1212291072' dependencies_offset='-1212291080' oops_offset='2304' metadata_offset='-1212289848' method='Pathologies selectBranch (II)I' bytes='212' count='136248' iicount='136248' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' stamp='2.283'/>
<writer thread='16309'/>
<task_queued compile_id='1024' method='Pathologies runBranches (I)I' bytes='27' count='1710' backedge_count='1721344' iicount='1710' decompiles='19' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.283' comment='tiered' hot_count='1710'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1021' compile_kind='osr' compiler='c2' level='4' count='26' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='16' stamp='2.284'>
<jvms bci='103' method='Pathologies selectBranch (II)I' bytes='212' count='136428' iicount='136428' decompiles='10' unstable_if_traps='26' overflow_recompiles='16'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1710' backedge_count='1721344' iicount='1710' decompiles='19' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1021' compile_kind='osr' compiler='c2' level='4' stamp='2.284'/>
<task_queued compile_id='1025' method='Pathologies selectBranch (II)I' bytes='212' count='141752' iicount='141752' decompiles='10' unstable_if_traps='27' overflow_recompiles='17' stamp='2.284' comment='tiered' hot_count='141752'/>
<writer thread='16324'/>
<nmethod compile_id='1024' compiler='c1' level='3' entry='0x00007ff2a0711280' size='744' address='0x00007ff2a0711188' relocation_offset='-1212291832' insts_offset='248' stub_offset='672' scopes_data_offset='-1212291920' scopes_pcs_offset='-1212292128' dependencies_offset='-1212292136' oops_offset='736' metadata_offset='-1212291760' method='Pathologies runBranches (I)I' bytes='27' count='1715' backedge_count='1726668' iicount='1715' decompiles='20' profile_predicate_traps='5' predicate_traps='1' stamp='2.285'/>
<writer thread='16323'/>
<nmethod compile_id='1025' compiler='c2' level='4' entry='0x00007ff2a811d180' size='528' address='0x00007ff2a811d088' relocation_offset='-1141365048' insts_offset='248' stub_offset='496' scopes_data_offset='-1141365200' scopes_pcs_offset='-1141365600' dependencies_offset='-1141365608' oops_offset='520' metadata_offset='-1141365024' method='Pathologies selectBranch (II)I' bytes='212' count='141752' iicount='141752' decompiles='10' unstable_if_traps='27' overflow_recompiles='17' stamp='2.285'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1023' compiler='c1' level='3' stamp='2.285'/>
<writer thread='16309'/>
<task_queued compile_id='1026' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1753' backedge_count='1764352' iicount='1753' decompiles='20' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.295' comment='tiered' hot_count='1764352'/>
<writer thread='16323'/>
<nmethod compile_id='1026' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a811d480' size='1688' address='0x00007ff2a811d388' relocation_offset='-1140987704' insts_offset='248' stub_offset='1656' scopes_data_offset='-1141363616' scopes_pcs_offset='-1141365552' dependencies_offset='-1141365560' oops_offset='1680' metadata_offset='-1140987664' method='Pathologies runBranches (I)I' bytes='27' count='1806' backedge_count='1818070' iicount='1806' decompiles='20' profile_predicate_traps='5' predicate_traps='1' stamp='2.314'/>
<writer thread='16309'/>
<task_queued compile_id='1027' method='Pathologies runBranches (I)I' bytes='27' count='1810' backedge_count='1821696' iicount='1810' decompiles='20' profile_predicate_traps='5' predicate_traps='1' stamp='2.318' comment='tiered' hot_count='1810'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07113e1' compile_id='1024' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1810' backedge_count='1821696' iicount='1810' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07113e1' compile_id='1024' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1818' backedge_count='1829888' iicount='1818' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07113e1' compile_id='1024' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1827' backedge_count='1838080' iicount='1827' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07113e1' compile_id='1024' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1835' backedge_count='1846272' iicount='1835' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07113e1' compile_id='1024' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1843' backedge_count='1854464' iicount='1843' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07113e1' compile_id='1024' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1851' backedge_count='1862656' iicount='1851' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1027' compiler='c2' level='4' entry='0x00007ff2a811db80' size='1280' address='0x00007ff2a811da88' relocation_offset='-1141363544' insts_offset='248' stub_offset='1248' scopes_data_offset='-1141363760' scopes_pcs_offset='-1141365136' dependencies_offset='-1141365144' oops_offset='1272' metadata_offset='-1141363512' method='Pathologies runBranches (I)I' bytes='27' count='1856' backedge_count='1868076' iicount='1856' decompiles='20' profile_predicate_traps='5' predicate_traps='1' stamp='2.337'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1024' compiler='c1' level='3' stamp='2.337'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1027' compiler='c2' level='4' count='27' stamp='2.530'>
<jvms bci='114' method='Pathologies selectBranch (II)I' bytes='212' count='141752' iicount='141752' decompiles='10' unstable_if_traps='27' overflow_recompiles='17'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1856' backedge_count='1868076' iicount='1856' decompiles='20' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1027' compiler='c2' level='4' stamp='2.530'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1025' compiler='c2' level='4' count='28' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='17' stamp='2.530'>
<jvms bci='114' method='Pathologies selectBranch (II)I' bytes='212' count='141752' iicount='141752' decompiles='10' unstable_if_traps='28' overflow_recompiles='17'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1025' compiler='c2' level='4' stamp='2.530'/>
<task_queued compile_id='1028' method='Pathologies selectBranch (II)I' bytes='212' count='141880' iicount='141880' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' level='3' stamp='2.530' comment='tiered' hot_count='141880'/>
<task_queued compile_id='1029' method='Pathologies runBranches (I)I' bytes='27' count='1856' backedge_count='1868800' iicount='1856' decompiles='21' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.530' comment='tiered' hot_count='1856'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1026' compile_kind='osr' compiler='c2' level='4' count='29' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='18' stamp='2.530'>
<jvms bci='114' method='Pathologies selectBranch (II)I' bytes='212' count='142474' iicount='142474' decompiles='11' unstable_if_traps='29' overflow_recompiles='18'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='1856' backedge_count='1868800' iicount='1856' decompiles='21' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1026' compile_kind='osr' compiler='c2' level='4' stamp='2.530'/>
<writer thread='16324'/>
<nmethod compile_id='1028' compiler='c1' level='3' entry='0x00007ff2a0711580' size='2312' address='0x00007ff2a0711488' relocation_offset='-1212291368' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212291648' scopes_pcs_offset='-1212292352' dependencies_offset='-1212292360' oops_offset='2304' metadata_offset='-1212291128' method='Pathologies selectBranch (II)I' bytes='212' count='143863' iicount='143863' decompiles='11' unstable_if_traps='30' overflow_recompiles='19' stamp='2.530'/>
<nmethod compile_id='1029' compiler='c1' level='3' entry='0x00007ff2a0711f00' size='744' address='0x00007ff2a0711e08' relocation_offset='-1212293112' insts_offset='248' stub_offset='672' scopes_data_offset='-1212293200' scopes_pcs_offset='-1212293408' dependencies_offset='-1212293416' oops_offset='736' metadata_offset='-1212293040' method='Pathologies runBranches (I)I' bytes='27' count='1859' backedge_count='1872076' iicount='1859' decompiles='22' profile_predicate_traps='5' predicate_traps='1' stamp='2.531'/>
<writer thread='16309'/>
<task_queued compile_id='1030' method='Pathologies selectBranch (II)I' bytes='212' count='147896' iicount='147896' decompiles='11' unstable_if_traps='30' overflow_recompiles='19' stamp='2.531' comment='tiered' hot_count='147896'/>
<writer thread='16323'/>
<nmethod compile_id='1030' compiler='c2' level='4' entry='0x00007ff2a811e100' size='552' address='0x00007ff2a811e008' relocation_offset='-1141364152' insts_offset='248' stub_offset='520' scopes_data_offset='-1141364320' scopes_pcs_offset='-1141364752' dependencies_offset='-1141364760' oops_offset='544' metadata_offset='-1141364128' method='Pathologies selectBranch (II)I' bytes='212' count='154749' iicount='154749' decompiles='11' unstable_if_traps='30' overflow_recompiles='19' stamp='2.532'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1028' compiler='c1' level='3' stamp='2.532'/>
<writer thread='16309'/>
<task_queued compile_id='1031' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1899' backedge_count='1911808' iicount='1899' decompiles='22' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.541' comment='tiered' hot_count='1911808'/>
<writer thread='16323'/>
<nmethod compile_id='1031' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a811e400' size='1752' address='0x00007ff2a811e308' relocation_offset='-1141362328' insts_offset='248' stub_offset='1720' scopes_data_offset='-1141362576' scopes_pcs_offset='-1141364656' dependencies_offset='-1141364664' oops_offset='1744' metadata_offset='-1141362288' method='Pathologies runBranches (I)I' bytes='27' count='1975' backedge_count='1988076' iicount='1975' decompiles='22' profile_predicate_traps='5' predicate_traps='1' stamp='2.554'/>
<writer thread='16309'/>
<task_queued compile_id='1032' method='Pathologies runBranches (I)I' bytes='27' count='1981' backedge_count='1993728' iicount='1981' decompiles='22' profile_predicate_traps='5' predicate_traps='1' stamp='2.555' comment='tiered' hot_count='1981'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1981' backedge_count='1993728' iicount='1981' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1989' backedge_count='2001920' iicount='1989' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='1998' backedge_count='2010112' iicount='1998' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2006' backedge_count='2018304' iicount='2006' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2014' backedge_count='2026496' iicount='2014' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2022' backedge_count='2034688' iicount='2022' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2030' backedge_count='2042880' iicount='2030' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2038' backedge_count='2051072' iicount='2038' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2047' backedge_count='2059264' iicount='2047' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2055' backedge_count='2067456' iicount='2055' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2063' backedge_count='2075648' iicount='2063' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2071' backedge_count='2083840' iicount='2071' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2079' backedge_count='2092032' iicount='2079' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2088' backedge_count='2100224' iicount='2088' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2096' backedge_count='2108416' iicount='2096' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712061' compile_id='1029' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2104' backedge_count='2116608' iicount='2104' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1032' compiler='c2' level='4' entry='0x00007ff2a811eb00' size='1312' address='0x00007ff2a811ea08' relocation_offset='-1141362280' insts_offset='248' stub_offset='1280' scopes_data_offset='-1141362512' scopes_pcs_offset='-1141363968' dependencies_offset='-1141363976' oops_offset='1304' metadata_offset='-1141362248' method='Pathologies runBranches (I)I' bytes='27' count='2109' backedge_count='2122092' iicount='2109' decompiles='22' profile_predicate_traps='5' predicate_traps='1' stamp='2.574'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1029' compiler='c1' level='3' stamp='2.574'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1032' compiler='c2' level='4' count='30' stamp='2.709'>
<jvms bci='125' method='Pathologies selectBranch (II)I' bytes='212' count='154749' iicount='154749' decompiles='11' unstable_if_traps='30' overflow_recompiles='19'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2109' backedge_count='2122092' iicount='2109' decompiles='22' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1032' compiler='c2' level='4' stamp='2.709'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1030' compiler='c2' level='4' count='31' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='19' stamp='2.709'>
<jvms bci='125' method='Pathologies selectBranch (II)I' bytes='212' count='154749' iicount='154749' decompiles='11' unstable_if_traps='31' overflow_recompiles='19'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1030' compiler='c2' level='4' stamp='2.709'/>
<task_queued compile_id='1033' method='Pathologies selectBranch (II)I' bytes='212' count='154808' iicount='154808' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' level='3' stamp='2.709' comment='tiered' hot_count='154808'/>
<task_queued compile_id='1034' method='Pathologies runBranches (I)I' bytes='27' count='2109' backedge_count='2122752' iicount='2109' decompiles='23' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.709' comment='tiered' hot_count='2109'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1031' compile_kind='osr' compiler='c2' level='4' count='32' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='20' stamp='2.709'>
<jvms bci='125' method='Pathologies selectBranch (II)I' bytes='212' count='155407' iicount='155407' decompiles='12' unstable_if_traps='32' overflow_recompiles='20'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2109' backedge_count='2122752' iicount='2109' decompiles='23' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1031' compile_kind='osr' compiler='c2' level='4' stamp='2.709'/>
<writer thread='16324'/>
<nmethod compile_id='1033' compiler='c1' level='3' entry='0x00007ff2a0712200' size='2312' address='0x00007ff2a0712108' relocation_offset='-1212292648' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212292928' scopes_pcs_offset='-1212293632' dependencies_offset='-1212293640' oops_offset='2304' metadata_offset='-1212292408' method='Pathologies selectBranch (II)I' bytes='212' count='156746' iicount='156746' decompiles='12' unstable_if_traps='33' overflow_recompiles='21' stamp='2.709'/>
<nmethod compile_id='1034' compiler='c1' level='3' entry='0x00007ff2a0712b80' size='744' address='0x00007ff2a0712a88' relocation_offset='-1212294392' insts_offset='248' stub_offset='672' scopes_data_offset='-1212294480' scopes_pcs_offset='-1212294688' dependencies_offset='-1212294696' oops_offset='736' metadata_offset='-1212294320' method='Pathologies runBranches (I)I' bytes='27' count='2111' backedge_count='2125092' iicount='2111' decompiles='24' profile_predicate_traps='5' predicate_traps='1' stamp='2.710'/>
<writer thread='16309'/>
<task_queued compile_id='1035' method='Pathologies selectBranch (II)I' bytes='212' count='161208' iicount='161208' decompiles='12' unstable_if_traps='33' overflow_recompiles='21' stamp='2.710' comment='tiered' hot_count='161208'/>
<writer thread='16323'/>
<nmethod compile_id='1035' compiler='c2' level='4' entry='0x00007ff2a811f080' size='544' address='0x00007ff2a811ef88' relocation_offset='-1141362872' insts_offset='248' stub_offset='512' scopes_data_offset='-1141363040' scopes_pcs_offset='-1141363488' dependencies_offset='-1141363496' oops_offset='536' metadata_offset='-1141362848' method='Pathologies selectBranch (II)I' bytes='212' count='187746' iicount='187746' decompiles='12' unstable_if_traps='33' overflow_recompiles='21' stamp='2.715'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1033' compiler='c1' level='3' stamp='2.715'/>
<writer thread='16309'/>
<task_queued compile_id='1036' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2152' backedge_count='2165760' iicount='2152' decompiles='24' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.717' comment='tiered' hot_count='2165760'/>
<writer thread='16323'/>
<nmethod compile_id='1036' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a811f380' size='1872' address='0x00007ff2a811f288' relocation_offset='-1140995896' insts_offset='248' stub_offset='1840' scopes_data_offset='-1141361280' scopes_pcs_offset='-1141363376' dependencies_offset='-1141363384' oops_offset='1864' metadata_offset='-1140995856' method='Pathologies runBranches (I)I' bytes='27' count='2199' backedge_count='2213092' iicount='2199' decompiles='24' profile_predicate_traps='5' predicate_traps='1' stamp='2.729'/>
<writer thread='16309'/>
<task_queued compile_id='1037' method='Pathologies runBranches (I)I' bytes='27' count='2201' backedge_count='2214912' iicount='2201' decompiles='24' profile_predicate_traps='5' predicate_traps='1' stamp='2.729' comment='tiered' hot_count='2201'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712ce1' compile_id='1034' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2201' backedge_count='2214912' iicount='2201' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712ce1' compile_id='1034' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2210' backedge_count='2223104' iicount='2210' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712ce1' compile_id='1034' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2218' backedge_count='2231296' iicount='2218' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712ce1' compile_id='1034' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2226' backedge_count='2239488' iicount='2226' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712ce1' compile_id='1034' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2234' backedge_count='2247680' iicount='2234' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0712ce1' compile_id='1034' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2242' backedge_count='2255872' iicount='2242' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1037' compiler='c2' level='4' entry='0x00007ff2a811fb00' size='1424' address='0x00007ff2a811fa08' relocation_offset='-1141361080' insts_offset='248' stub_offset='1392' scopes_data_offset='-1141361312' scopes_pcs_offset='-1141362784' dependencies_offset='-1141362792' oops_offset='1416' metadata_offset='-1141361048' method='Pathologies runBranches (I)I' bytes='27' count='2247' backedge_count='2261098' iicount='2247' decompiles='24' profile_predicate_traps='5' predicate_traps='1' stamp='2.746'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1034' compiler='c1' level='3' stamp='2.746'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1037' compiler='c2' level='4' count='33' stamp='2.924'>
<jvms bci='136' method='Pathologies selectBranch (II)I' bytes='212' count='187746' iicount='187746' decompiles='12' unstable_if_traps='33' overflow_recompiles='21'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2247' backedge_count='2261098' iicount='2247' decompiles='24' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1037' compiler='c2' level='4' stamp='2.924'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1035' compiler='c2' level='4' count='34' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='21' stamp='2.924'>
<jvms bci='136' method='Pathologies selectBranch (II)I' bytes='212' count='187746' iicount='187746' decompiles='12' unstable_if_traps='34' overflow_recompiles='21'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1035' compiler='c2' level='4' stamp='2.924'/>
<task_queued compile_id='1038' method='Pathologies selectBranch (II)I' bytes='212' count='187832' iicount='187832' decompiles='13' unstable_if_traps='35' overflow_recompiles='22' level='3' stamp='2.924' comment='tiered' hot_count='187832'/>
<task_queued compile_id='1039' method='Pathologies runBranches (I)I' bytes='27' count='2247' backedge_count='2262016' iicount='2247' decompiles='25' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.924' comment='tiered' hot_count='2247'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1036' compile_kind='osr' compiler='c2' level='4' count='35' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='22' stamp='2.924'>
<jvms bci='136' method='Pathologies selectBranch (II)I' bytes='212' count='188662' iicount='188662' decompiles='13' unstable_if_traps='35' overflow_recompiles='22'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2247' backedge_count='2262016' iicount='2247' decompiles='25' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1036' compile_kind='osr' compiler='c2' level='4' stamp='2.924'/>
<writer thread='16324'/>
<nmethod compile_id='1038' compiler='c1' level='3' entry='0x00007ff2a0712e80' size='2312' address='0x00007ff2a0712d88' relocation_offset='-1212293928' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212294208' scopes_pcs_offset='-1212294912' dependencies_offset='-1212294920' oops_offset='2304' metadata_offset='-1212293688' method='Pathologies selectBranch (II)I' bytes='212' count='189743' iicount='189743' decompiles='13' unstable_if_traps='36' overflow_recompiles='23' stamp='2.925'/>
<nmethod compile_id='1039' compiler='c1' level='3' entry='0x00007ff2a0713800' size='744' address='0x00007ff2a0713708' relocation_offset='-1212295672' insts_offset='248' stub_offset='672' scopes_data_offset='-1212295760' scopes_pcs_offset='-1212295968' dependencies_offset='-1212295976' oops_offset='736' metadata_offset='-1212295600' method='Pathologies runBranches (I)I' bytes='27' count='2249' backedge_count='2264098' iicount='2249' decompiles='26' profile_predicate_traps='5' predicate_traps='1' stamp='2.925'/>
<writer thread='16309'/>
<task_queued compile_id='1040' method='Pathologies selectBranch (II)I' bytes='212' count='193976' iicount='193976' decompiles='13' unstable_if_traps='36' overflow_recompiles='23' stamp='2.925' comment='tiered' hot_count='193976'/>
<writer thread='16323'/>
<nmethod compile_id='1040' compiler='c2' level='4' entry='0x00007ff2a8120100' size='560' address='0x00007ff2a8120008' relocation_offset='-1141361752' insts_offset='248' stub_offset='528' scopes_data_offset='-1141361936' scopes_pcs_offset='-1141362416' dependencies_offset='-1141362424' oops_offset='552' metadata_offset='-1141361728' method='Pathologies selectBranch (II)I' bytes='212' count='199743' iicount='199743' decompiles='13' unstable_if_traps='36' overflow_recompiles='23' stamp='2.926'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1038' compiler='c1' level='3' stamp='2.926'/>
<writer thread='16309'/>
<task_queued compile_id='1041' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2290' backedge_count='2305024' iicount='2290' decompiles='26' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.930' comment='tiered' hot_count='2305024'/>
<writer thread='16323'/>
<nmethod compile_id='1041' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8120400' size='1896' address='0x00007ff2a8120308' relocation_offset='-1141365160' insts_offset='248' stub_offset='1864' scopes_data_offset='-1141360080' scopes_pcs_offset='-1141362256' dependencies_offset='-1141362264' oops_offset='1888' metadata_offset='-1141365120' method='Pathologies runBranches (I)I' bytes='27' count='2458' backedge_count='2473098' iicount='2458' decompiles='26' profile_predicate_traps='5' predicate_traps='1' stamp='2.956'/>
<writer thread='16309'/>
<task_queued compile_id='1042' method='Pathologies runBranches (I)I' bytes='27' count='2462' backedge_count='2477056' iicount='2462' decompiles='26' profile_predicate_traps='5' predicate_traps='1' stamp='2.957' comment='tiered' hot_count='2462'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2462' backedge_count='2477056' iicount='2462' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2471' backedge_count='2485248' iicount='2471' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2479' backedge_count='2493440' iicount='2479' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2487' backedge_count='2501632' iicount='2487' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2495' backedge_count='2509824' iicount='2495' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2503' backedge_count='2518016' iicount='2503' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2512' backedge_count='2526208' iicount='2512' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2520' backedge_count='2534400' iicount='2520' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2528' backedge_count='2542592' iicount='2528' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2536' backedge_count='2550784' iicount='2536' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2544' backedge_count='2558976' iicount='2544' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2553' backedge_count='2567168' iicount='2553' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2561' backedge_count='2575360' iicount='2561' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2569' backedge_count='2583552' iicount='2569' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2577' backedge_count='2591744' iicount='2577' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2585' backedge_count='2599936' iicount='2585' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2594' backedge_count='2608128' iicount='2594' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2602' backedge_count='2616320' iicount='2602' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2610' backedge_count='2624512' iicount='2610' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0713961' compile_id='1039' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2618' backedge_count='2632704' iicount='2618' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1042' compiler='c2' level='4' entry='0x00007ff2a8120b80' size='1456' address='0x00007ff2a8120a88' relocation_offset='-1141359720' insts_offset='248' stub_offset='1424' scopes_data_offset='-1141359968' scopes_pcs_offset='-1141361552' dependencies_offset='-1141361560' oops_offset='1448' metadata_offset='-1141359688' method='Pathologies runBranches (I)I' bytes='27' count='2623' backedge_count='2638118' iicount='2623' decompiles='26' profile_predicate_traps='5' predicate_traps='1' stamp='2.980'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1039' compiler='c1' level='3' stamp='2.980'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1042' compiler='c2' level='4' count='36' stamp='3.069'>
<jvms bci='147' method='Pathologies selectBranch (II)I' bytes='212' count='199835' iicount='199835' decompiles='13' unstable_if_traps='36' overflow_recompiles='23'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2623' backedge_count='2638118' iicount='2623' decompiles='26' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1042' compiler='c2' level='4' stamp='3.069'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1040' compiler='c2' level='4' count='37' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='23' stamp='3.069'>
<jvms bci='147' method='Pathologies selectBranch (II)I' bytes='212' count='199835' iicount='199835' decompiles='13' unstable_if_traps='37' overflow_recompiles='23'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1040' compiler='c2' level='4' stamp='3.069'/>
<task_queued compile_id='1043' method='Pathologies selectBranch (II)I' bytes='212' count='199864' iicount='199864' decompiles='14' unstable_if_traps='38' overflow_recompiles='24' level='3' stamp='3.069' comment='tiered' hot_count='199864'/>
<task_queued compile_id='1044' method='Pathologies runBranches (I)I' bytes='27' count='2623' backedge_count='2638848' iicount='2623' decompiles='27' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.069' comment='tiered' hot_count='2623'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1041' compile_kind='osr' compiler='c2' level='4' count='38' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='24' stamp='3.069'>
<jvms bci='147' method='Pathologies selectBranch (II)I' bytes='212' count='200563' iicount='200563' decompiles='14' unstable_if_traps='38' overflow_recompiles='24'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2623' backedge_count='2638848' iicount='2623' decompiles='27' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1041' compile_kind='osr' compiler='c2' level='4' stamp='3.069'/>
<writer thread='16324'/>
<nmethod compile_id='1043' compiler='c1' level='3' entry='0x00007ff2a0713b00' size='2312' address='0x00007ff2a0713a08' relocation_offset='-1212295208' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212295488' scopes_pcs_offset='-1212296192' dependencies_offset='-1212296200' oops_offset='2304' metadata_offset='-1212294968' method='Pathologies selectBranch (II)I' bytes='212' count='201832' iicount='201832' decompiles='14' unstable_if_traps='39' overflow_recompiles='25' stamp='3.069'/>
<nmethod compile_id='1044' compiler='c1' level='3' entry='0x00007ff2a0714480' size='744' address='0x00007ff2a0714388' relocation_offset='-1212296952' insts_offset='248' stub_offset='672' scopes_data_offset='-1212297040' scopes_pcs_offset='-1212297248' dependencies_offset='-1212297256' oops_offset='736' metadata_offset='-1212296880' method='Pathologies runBranches (I)I' bytes='27' count='2626' backedge_count='2642118' iicount='2626' decompiles='28' profile_predicate_traps='5' predicate_traps='1' stamp='3.070'/>
<writer thread='16309'/>
<task_queued compile_id='1045' method='Pathologies selectBranch (II)I' bytes='212' count='206264' iicount='206264' decompiles='14' unstable_if_traps='39' overflow_recompiles='25' stamp='3.070' comment='tiered' hot_count='206264'/>
<writer thread='16323'/>
<nmethod compile_id='1045' compiler='c2' level='4' entry='0x00007ff2a8121180' size='576' address='0x00007ff2a8121088' relocation_offset='-1141360328' insts_offset='248' stub_offset='544' scopes_data_offset='-1141360528' scopes_pcs_offset='-1141361056' dependencies_offset='-1141361064' oops_offset='568' metadata_offset='-1141360304' method='Pathologies selectBranch (II)I' bytes='212' count='207832' iicount='207832' decompiles='14' unstable_if_traps='39' overflow_recompiles='25' stamp='3.071'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1043' compiler='c1' level='3' stamp='3.071'/>
<writer thread='16309'/>
<task_queued compile_id='1046' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2666' backedge_count='2681856' iicount='2666' decompiles='28' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.081' comment='tiered' hot_count='2681856'/>
<writer thread='16323'/>
<nmethod compile_id='1046' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8121480' size='1320' address='0x00007ff2a8121388' relocation_offset='-1141363928' insts_offset='248' stub_offset='1288' scopes_data_offset='-1141359536' scopes_pcs_offset='-1141360832' dependencies_offset='-1141360840' oops_offset='1312' metadata_offset='-1141363888' method='Pathologies runBranches (I)I' bytes='27' count='2707' backedge_count='2723118' iicount='2707' decompiles='28' profile_predicate_traps='5' predicate_traps='1' stamp='3.090'/>
<writer thread='16309'/>
<task_queued compile_id='1047' method='Pathologies runBranches (I)I' bytes='27' count='2715' backedge_count='2731008' iicount='2715' decompiles='28' profile_predicate_traps='5' predicate_traps='1' stamp='3.091' comment='tiered' hot_count='2715'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07145e1' compile_id='1044' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2715' backedge_count='2731008' iicount='2715' decompiles='28' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07145e1' compile_id='1044' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2724' backedge_count='2739200' iicount='2724' decompiles='28' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07145e1' compile_id='1044' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2732' backedge_count='2747392' iicount='2732' decompiles='28' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07145e1' compile_id='1044' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2740' backedge_count='2755584' iicount='2740' decompiles='28' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1047' compiler='c2' level='4' entry='0x00007ff2a8121a00' size='1032' address='0x00007ff2a8121908' relocation_offset='-1141359416' insts_offset='248' stub_offset='1000' scopes_data_offset='-1141359664' scopes_pcs_offset='-1141360592' dependencies_offset='-1141360600' oops_offset='1024' metadata_offset='-1141359384' method='Pathologies runBranches (I)I' bytes='27' count='2740' backedge_count='2756122' iicount='2740' decompiles='28' profile_predicate_traps='5' predicate_traps='1' stamp='3.100'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1044' compiler='c1' level='3' stamp='3.100'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1047' compiler='c2' level='4' count='39' stamp='3.267'>
<jvms bci='158' method='Pathologies selectBranch (II)I' bytes='212' count='207832' iicount='207832' decompiles='14' unstable_if_traps='39' overflow_recompiles='25'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2740' backedge_count='2756122' iicount='2740' decompiles='28' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1047' compiler='c2' level='4' stamp='3.267'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1045' compiler='c2' level='4' count='40' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='25' stamp='3.267'>
<jvms bci='158' method='Pathologies selectBranch (II)I' bytes='212' count='207832' iicount='207832' decompiles='14' unstable_if_traps='40' overflow_recompiles='25'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1045' compiler='c2' level='4' stamp='3.267'/>
<task_queued compile_id='1048' method='Pathologies selectBranch (II)I' bytes='212' count='207928' iicount='207928' decompiles='15' unstable_if_traps='41' overflow_recompiles='26' level='3' stamp='3.268' comment='tiered' hot_count='207928'/>
<task_queued compile_id='1049' method='Pathologies runBranches (I)I' bytes='27' count='2740' backedge_count='2756608' iicount='2740' decompiles='29' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.268' comment='tiered' hot_count='2740'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1046' compile_kind='osr' compiler='c2' level='4' count='41' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='26' stamp='3.268'>
<jvms bci='158' method='Pathologies selectBranch (II)I' bytes='212' count='208316' iicount='208316' decompiles='15' unstable_if_traps='41' overflow_recompiles='26'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2740' backedge_count='2756608' iicount='2740' decompiles='29' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1046' compile_kind='osr' compiler='c2' level='4' stamp='3.268'/>
<writer thread='16324'/>
<nmethod compile_id='1049' compiler='c1' level='3' entry='0x00007ff2a0714780' size='744' address='0x00007ff2a0714688' relocation_offset='-1212297176' insts_offset='248' stub_offset='672' scopes_data_offset='-1212297264' scopes_pcs_offset='-1212297472' dependencies_offset='-1212297480' oops_offset='736' metadata_offset='-1212297104' method='Pathologies runBranches (I)I' bytes='27' count='2750' backedge_count='2767122' iicount='2750' decompiles='30' profile_predicate_traps='5' predicate_traps='1' stamp='3.271'/>
<nmethod compile_id='1048' compiler='c1' level='2' entry='0x00007ff2a0714a80' size='1624' address='0x00007ff2a0714988' relocation_offset='-1212296712' insts_offset='248' stub_offset='1568' scopes_data_offset='-1212296992' scopes_pcs_offset='-1212297696' dependencies_offset='-1212297704' oops_offset='1616' metadata_offset='-1212296512' method='Pathologies selectBranch (II)I' bytes='212' count='218829' iicount='218829' decompiles='15' unstable_if_traps='42' overflow_recompiles='27' stamp='3.271'/>
<writer thread='16309'/>
<task_queued compile_id='1050' method='Pathologies selectBranch (II)I' bytes='212' count='219413' iicount='219413' decompiles='15' unstable_if_traps='42' overflow_recompiles='27' stamp='3.271' comment='tiered' hot_count='219413'/>
<writer thread='16323'/>
<nmethod compile_id='1050' compiler='c2' level='4' entry='0x00007ff2a8121e80' size='600' address='0x00007ff2a8121d88' relocation_offset='-1141359624' insts_offset='248' stub_offset='568' scopes_data_offset='-1141359824' scopes_pcs_offset='-1141360368' dependencies_offset='-1141360376' oops_offset='592' metadata_offset='-1141359600' method='Pathologies selectBranch (II)I' bytes='212' count='219413' iicount='219413' decompiles='15' unstable_if_traps='42' overflow_recompiles='27' stamp='3.272'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1048' compiler='c1' level='2' stamp='3.272'/>
<writer thread='16309'/>
<task_queued compile_id='1051' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2788' backedge_count='2804736' iicount='2788' decompiles='30' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.277' comment='tiered' hot_count='2804736'/>
<writer thread='16323'/>
<nmethod compile_id='1051' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8122180' size='1336' address='0x00007ff2a8122088' relocation_offset='-1141358520' insts_offset='248' stub_offset='1304' scopes_data_offset='-1141358800' scopes_pcs_offset='-1141360128' dependencies_offset='-1141360136' oops_offset='1328' metadata_offset='-1141358480' method='Pathologies runBranches (I)I' bytes='27' count='2788' backedge_count='2804736' iicount='2788' decompiles='30' profile_predicate_traps='5' predicate_traps='1' stamp='3.282'/>
<writer thread='16309'/>
<task_queued compile_id='1052' method='Pathologies runBranches (I)I' bytes='27' count='2788' backedge_count='2804736' iicount='2788' decompiles='30' profile_predicate_traps='5' predicate_traps='1' stamp='3.282' comment='tiered' hot_count='2788'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2788' backedge_count='2804736' iicount='2788' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2796' backedge_count='2812928' iicount='2796' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2804' backedge_count='2821120' iicount='2804' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2813' backedge_count='2829312' iicount='2813' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2821' backedge_count='2837504' iicount='2821' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2829' backedge_count='2845696' iicount='2829' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2837' backedge_count='2853888' iicount='2837' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07148e1' compile_id='1049' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2845' backedge_count='2862080' iicount='2845' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1052' compiler='c2' level='4' entry='0x00007ff2a8122700' size='1064' address='0x00007ff2a8122608' relocation_offset='-1137987512' insts_offset='248' stub_offset='1032' scopes_data_offset='-1137987776' scopes_pcs_offset='-1137988736' dependencies_offset='-1137988744' oops_offset='1056' metadata_offset='-1137987480' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2868130' iicount='2851' decompiles='30' profile_predicate_traps='5' predicate_traps='1' stamp='3.294'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1049' compiler='c1' level='3' stamp='3.294'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1052' compiler='c2' level='4' count='42' stamp='3.467'>
<jvms bci='169' method='Pathologies selectBranch (II)I' bytes='212' count='219413' iicount='219413' decompiles='15' unstable_if_traps='42' overflow_recompiles='27'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2868130' iicount='2851' decompiles='30' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1052' compiler='c2' level='4' stamp='3.467'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1050' compiler='c2' level='4' count='43' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='27' stamp='3.467'>
<jvms bci='169' method='Pathologies selectBranch (II)I' bytes='212' count='219413' iicount='219413' decompiles='15' unstable_if_traps='43' overflow_recompiles='27'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1050' compiler='c2' level='4' stamp='3.467'/>
<task_queued compile_id='1054' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2868224' iicount='2851' decompiles='31' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.467' comment='tiered' hot_count='2851'/>
<writer thread='16324'/>
<nmethod compile_id='1054' compiler='c1' level='3' entry='0x00007ff2a0715400' size='744' address='0x00007ff2a0715308' relocation_offset='-1212297928' insts_offset='248' stub_offset='672' scopes_data_offset='-1212298016' scopes_pcs_offset='-1212298224' dependencies_offset='-1212298232' oops_offset='736' metadata_offset='-1212297856' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2868224' iicount='2851' decompiles='31' profile_predicate_traps='5' predicate_traps='1' stamp='3.467'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1051' compile_kind='osr' compiler='c2' level='4' count='44' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='28' stamp='3.467'>
<jvms bci='169' method='Pathologies selectBranch (II)I' bytes='212' count='219505' iicount='219505' decompiles='16' unstable_if_traps='44' overflow_recompiles='28'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2868224' iicount='2851' decompiles='31' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1051' compile_kind='osr' compiler='c2' level='4' stamp='3.467'/>
<task_queued compile_id='1055' method='Pathologies selectBranch (II)I' bytes='212' count='219520' iicount='219520' decompiles='16' unstable_if_traps='45' overflow_recompiles='29' level='3' stamp='3.467' comment='tiered' hot_count='219520'/>
<writer thread='16324'/>
<nmethod compile_id='1055' compiler='c1' level='3' entry='0x00007ff2a0715700' size='2312' address='0x00007ff2a0715608' relocation_offset='-1212297528' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212297808' scopes_pcs_offset='-1212298512' dependencies_offset='-1212298520' oops_offset='2304' metadata_offset='-1212297288' method='Pathologies selectBranch (II)I' bytes='212' count='219520' iicount='219520' decompiles='16' unstable_if_traps='45' overflow_recompiles='29' stamp='3.468'/>
<writer thread='16309'/>
<task_queued compile_id='1056' method='Pathologies selectBranch (II)I' bytes='212' count='225280' iicount='225280' decompiles='16' unstable_if_traps='45' overflow_recompiles='29' stamp='3.468' comment='tiered' hot_count='225280'/>
<writer thread='16323'/>
<nmethod compile_id='1056' compiler='c2' level='4' entry='0x00007ff2a8122b80' size='632' address='0x00007ff2a8122a88' relocation_offset='-1137987608' insts_offset='248' stub_offset='600' scopes_data_offset='-1137987808' scopes_pcs_offset='-1137988368' dependencies_offset='-1137988376' oops_offset='624' metadata_offset='-1137987584' method='Pathologies selectBranch (II)I' bytes='212' count='225280' iicount='225280' decompiles='16' unstable_if_traps='45' overflow_recompiles='29' stamp='3.469'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1055' compiler='c1' level='3' stamp='3.469'/>
<writer thread='16309'/>
<task_queued compile_id='1057' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2894' backedge_count='2911232' iicount='2894' decompiles='32' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.475' comment='tiered' hot_count='2911232'/>
<writer thread='16323'/>
<nmethod compile_id='1057' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8122e80' size='1352' address='0x00007ff2a8122d88' relocation_offset='-1137986456' insts_offset='248' stub_offset='1320' scopes_data_offset='-1137986752' scopes_pcs_offset='-1137988112' dependencies_offset='-1137988120' oops_offset='1344' metadata_offset='-1137986416' method='Pathologies runBranches (I)I' bytes='27' count='2924' backedge_count='2942130' iicount='2924' decompiles='32' profile_predicate_traps='5' predicate_traps='1' stamp='3.484'/>
<writer thread='16309'/>
<task_queued compile_id='1058' method='Pathologies runBranches (I)I' bytes='27' count='2926' backedge_count='2944000' iicount='2926' decompiles='32' profile_predicate_traps='5' predicate_traps='1' stamp='3.486' comment='tiered' hot_count='2926'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2926' backedge_count='2944000' iicount='2926' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2935' backedge_count='2952192' iicount='2935' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2943' backedge_count='2960384' iicount='2943' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2951' backedge_count='2968576' iicount='2951' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2959' backedge_count='2976768' iicount='2959' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2967' backedge_count='2984960' iicount='2967' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2976' backedge_count='2993152' iicount='2976' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0715561' compile_id='1054' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3001344' iicount='2984' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1058' compiler='c2' level='4' entry='0x00007ff2a8123400' size='1080' address='0x00007ff2a8123308' relocation_offset='-1137986456' insts_offset='248' stub_offset='1048' scopes_data_offset='-1137986736' scopes_pcs_offset='-1137987712' dependencies_offset='-1137987720' oops_offset='1072' metadata_offset='-1137986424' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3001605' iicount='2984' decompiles='32' profile_predicate_traps='5' predicate_traps='1' stamp='3.499'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1054' compiler='c1' level='3' stamp='3.499'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1058' compiler='c2' level='4' count='45' stamp='3.655'>
<jvms bci='180' method='Pathologies selectBranch (II)I' bytes='212' count='225280' iicount='225280' decompiles='16' unstable_if_traps='45' overflow_recompiles='29'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3002138' iicount='2984' decompiles='32' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1058' compiler='c2' level='4' stamp='3.655'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1056' compiler='c2' level='4' count='46' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='29' stamp='3.655'>
<jvms bci='180' method='Pathologies selectBranch (II)I' bytes='212' count='225280' iicount='225280' decompiles='16' unstable_if_traps='46' overflow_recompiles='29'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1056' compiler='c2' level='4' stamp='3.655'/>
<task_queued compile_id='1059' method='Pathologies selectBranch (II)I' bytes='212' count='225408' iicount='225408' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' level='3' stamp='3.655' comment='tiered' hot_count='225408'/>
<writer thread='16324'/>
<nmethod compile_id='1059' compiler='c1' level='3' entry='0x00007ff2a0716080' size='2312' address='0x00007ff2a0715f88' relocation_offset='-1212298584' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212298864' scopes_pcs_offset='-1212299568' dependencies_offset='-1212299576' oops_offset='2304' metadata_offset='-1212298344' method='Pathologies selectBranch (II)I' bytes='212' count='225408' iicount='225408' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' stamp='3.656'/>
<writer thread='16309'/>
<task_queued compile_id='1060' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3002368' iicount='2984' decompiles='33' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.656' comment='tiered' hot_count='2984'/>
<writer thread='16324'/>
<nmethod compile_id='1060' compiler='c1' level='3' entry='0x00007ff2a0716a00' size='744' address='0x00007ff2a0716908' relocation_offset='-1212300328' insts_offset='248' stub_offset='672' scopes_data_offset='-1212300416' scopes_pcs_offset='-1212300624' dependencies_offset='-1212300632' oops_offset='736' metadata_offset='-1212300256' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3002368' iicount='2984' decompiles='33' profile_predicate_traps='5' predicate_traps='1' stamp='3.659'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1057' compile_kind='osr' compiler='c2' level='4' count='47' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='30' stamp='3.659'>
<jvms bci='180' method='Pathologies selectBranch (II)I' bytes='212' count='225508' iicount='225508' decompiles='17' unstable_if_traps='47' overflow_recompiles='30'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3002368' iicount='2984' decompiles='33' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1057' compile_kind='osr' compiler='c2' level='4' stamp='3.659'/>
<task_queued compile_id='1061' method='Pathologies selectBranch (II)I' bytes='212' count='231424' iicount='231424' decompiles='17' unstable_if_traps='48' overflow_recompiles='31' stamp='3.659' comment='tiered' hot_count='231424'/>
<writer thread='16323'/>
<nmethod compile_id='1061' compiler='c2' level='4' entry='0x00007ff2a8123880' size='648' address='0x00007ff2a8123788' relocation_offset='-1137986600' insts_offset='248' stub_offset='616' scopes_data_offset='-1137986816' scopes_pcs_offset='-1137987408' dependencies_offset='-1137987416' oops_offset='640' metadata_offset='-1137986576' method='Pathologies selectBranch (II)I' bytes='212' count='231424' iicount='231424' decompiles='17' unstable_if_traps='48' overflow_recompiles='31' stamp='3.661'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1059' compiler='c1' level='3' stamp='3.661'/>
<writer thread='16309'/>
<task_queued compile_id='1062' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3032' backedge_count='3050496' iicount='3032' decompiles='34' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.671' comment='tiered' hot_count='3050496'/>
<writer thread='16323'/>
<nmethod compile_id='1062' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8123b80' size='1368' address='0x00007ff2a8123a88' relocation_offset='-1137985400' insts_offset='248' stub_offset='1336' scopes_data_offset='-1137985712' scopes_pcs_offset='-1137987104' dependencies_offset='-1137987112' oops_offset='1360' metadata_offset='-1137985360' method='Pathologies runBranches (I)I' bytes='27' count='3071' backedge_count='3090138' iicount='3071' decompiles='34' profile_predicate_traps='5' predicate_traps='1' stamp='3.685'/>
<writer thread='16309'/>
<task_queued compile_id='1063' method='Pathologies runBranches (I)I' bytes='27' count='3073' backedge_count='3091456' iicount='3073' decompiles='34' profile_predicate_traps='5' predicate_traps='1' stamp='3.686' comment='tiered' hot_count='3073'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0716b61' compile_id='1060' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3073' backedge_count='3091456' iicount='3073' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0716b61' compile_id='1060' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3081' backedge_count='3099648' iicount='3081' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0716b61' compile_id='1060' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3089' backedge_count='3107840' iicount='3089' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0716b61' compile_id='1060' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3097' backedge_count='3116032' iicount='3097' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a0716b61' compile_id='1060' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3106' backedge_count='3124224' iicount='3106' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1063' compiler='c2' level='4' entry='0x00007ff2a8124100' size='1096' address='0x00007ff2a8124008' relocation_offset='-1137985352' insts_offset='248' stub_offset='1064' scopes_data_offset='-1137985648' scopes_pcs_offset='-1137986656' dependencies_offset='-1137986664' oops_offset='1088' metadata_offset='-1137985320' method='Pathologies runBranches (I)I' bytes='27' count='3111' backedge_count='3130143' iicount='3111' decompiles='34' profile_predicate_traps='5' predicate_traps='1' stamp='3.701'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1060' compiler='c1' level='3' stamp='3.701'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1063' compiler='c2' level='4' count='48' stamp='3.888'>
<jvms bci='191' method='Pathologies selectBranch (II)I' bytes='212' count='231424' iicount='231424' decompiles='17' unstable_if_traps='48' overflow_recompiles='31'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3111' backedge_count='3130143' iicount='3111' decompiles='34' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1063' compiler='c2' level='4' stamp='3.888'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1061' compiler='c2' level='4' count='49' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='31' stamp='3.888'>
<jvms bci='191' method='Pathologies selectBranch (II)I' bytes='212' count='231424' iicount='231424' decompiles='17' unstable_if_traps='49' overflow_recompiles='31'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1061' compiler='c2' level='4' stamp='3.888'/>
<task_queued compile_id='1064' method='Pathologies selectBranch (II)I' bytes='212' count='231552' iicount='231552' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' level='3' stamp='3.888' comment='tiered' hot_count='231552'/>
<writer thread='16324'/>
<nmethod compile_id='1064' compiler='c1' level='3' entry='0x00007ff2a0716d00' size='2312' address='0x00007ff2a0716c08' relocation_offset='-1212299864' insts_offset='248' stub_offset='2256' scopes_data_offset='-1212300144' scopes_pcs_offset='-1212300848' dependencies_offset='-1212300856' oops_offset='2304' metadata_offset='-1212299624' method='Pathologies selectBranch (II)I' bytes='212' count='231552' iicount='231552' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' stamp='3.889'/>
<writer thread='16309'/>
<task_queued compile_id='1065' method='Pathologies runBranches (I)I' bytes='27' count='3111' backedge_count='3130368' iicount='3111' decompiles='35' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.889' comment='tiered' hot_count='3111'/>
<writer thread='16324'/>
<nmethod compile_id='1065' compiler='c1' level='3' entry='0x00007ff2a0717680' size='744' address='0x00007ff2a0717588' relocation_offset='-1212301608' insts_offset='248' stub_offset='672' scopes_data_offset='-1212301696' scopes_pcs_offset='-1212301904' dependencies_offset='-1212301912' oops_offset='736' metadata_offset='-1212301536' method='Pathologies runBranches (I)I' bytes='27' count='3111' backedge_count='3130368' iicount='3111' decompiles='35' profile_predicate_traps='5' predicate_traps='1' stamp='3.889'/>
<writer thread='16309'/>
<uncommon_trap thread='16309' reason='unstable_if' action='reinterpret' debug_id='0' compile_id='1062' compile_kind='osr' compiler='c2' level='4' count='50' state='intrinsic_or_type_checked_inlining recompiled' recompiles2='32' stamp='3.889'>
<jvms bci='191' method='Pathologies selectBranch (II)I' bytes='212' count='231647' iicount='231647' decompiles='18' unstable_if_traps='50' overflow_recompiles='32'/>
<jvms bci='14' method='Pathologies runBranches (I)I' bytes='27' count='3111' backedge_count='3130368' iicount='3111' decompiles='35' profile_predicate_traps='5' predicate_traps='1'/>
</uncommon_trap>
<make_not_entrant thread='16309' reason='uncommon trap' compile_id='1062' compile_kind='osr' compiler='c2' level='4' stamp='3.889'/>
<task_queued compile_id='1066' method='Pathologies selectBranch (II)I' bytes='212' count='237568' iicount='237568' decompiles='18' unstable_if_traps='51' overflow_recompiles='33' stamp='3.895' comment='tiered' hot_count='237568'/>
<writer thread='16323'/>
<nmethod compile_id='1066' compiler='c2' level='4' entry='0x00007ff2a8124580' size='664' address='0x00007ff2a8124488' relocation_offset='-1137985448' insts_offset='248' stub_offset='632' scopes_data_offset='-1137985680' scopes_pcs_offset='-1137986304' dependencies_offset='-1137986312' oops_offset='656' metadata_offset='-1137985424' method='Pathologies selectBranch (II)I' bytes='212' count='237568' iicount='237568' decompiles='18' unstable_if_traps='51' overflow_recompiles='33' stamp='3.896'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1064' compiler='c1' level='3' stamp='3.896'/>
<writer thread='16309'/>
<task_queued compile_id='1067' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3154' backedge_count='3173376' iicount='3154' decompiles='36' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.906' comment='tiered' hot_count='3173376'/>
<writer thread='16323'/>
<nmethod compile_id='1067' compile_kind='osr' compiler='c2' level='4' entry='0x00007ff2a8124880' size='1416' address='0x00007ff2a8124788' relocation_offset='-1137984200' insts_offset='248' stub_offset='1384' scopes_data_offset='-1137984528' scopes_pcs_offset='-1137985952' dependencies_offset='-1137985960' oops_offset='1408' metadata_offset='-1137984160' method='Pathologies runBranches (I)I' bytes='27' count='3188' backedge_count='3208143' iicount='3188' decompiles='36' profile_predicate_traps='5' predicate_traps='1' stamp='3.921'/>
<writer thread='16309'/>
<task_queued compile_id='1068' method='Pathologies runBranches (I)I' bytes='27' count='3195' backedge_count='3214336' iicount='3195' decompiles='36' profile_predicate_traps='5' predicate_traps='1' stamp='3.924' comment='tiered' hot_count='3195'/>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07177e1' compile_id='1065' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3195' backedge_count='3214336' iicount='3195' decompiles='36' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<deoptimized thread='16309' reason='constraint' pc='0x00007ff2a07177e1' compile_id='1065' compiler='c1' level='3'>
<jvms bci='22' method='Pathologies runBranches (I)I' bytes='27' count='3203' backedge_count='3222528' iicount='3203' decompiles='36' profile_predicate_traps='5' predicate_traps='1'/>
</deoptimized>
<writer thread='16323'/>
<nmethod compile_id='1068' compiler='c2' level='4' entry='0x00007ff2a8124e80' size='1104' address='0x00007ff2a8124d88' relocation_offset='-1137984248' insts_offset='248' stub_offset='1072' scopes_data_offset='-1137984544' scopes_pcs_offset='-1137985584' dependencies_offset='-1137985592' oops_offset='1096' metadata_offset='-1137984216' method='Pathologies runBranches (I)I' bytes='27' count='3210' backedge_count='3229796' iicount='3210' decompiles='36' profile_predicate_traps='5' predicate_traps='1' stamp='3.939'/>
<make_not_entrant thread='16323' reason='not used' compile_id='1065' compiler='c1' level='3' stamp='3.939'/>
<writer thread='16522'/>
<nmethod compile_id='1100' compile_kind='c2n' compiler='' level='0' entry='0x00007ff2a8127580' size='296' address='0x00007ff2a8127488' relocation_offset='-1074936536' insts_offset='248' stub_offset='290' method='java.lang.invoke.MethodHandle invokeBasic (Ljava/lang/Object;I)I' bytes='0' count='0' iicount='0' stamp='4.120'/>
<writer thread='16309'/>
<statistics type='deoptimization'>
Deoptimization traps recorded:
   223 (100.0%) total
           class_check/maybe_recompile/nop: 8 (3.6%)
       array_check/maybe_recompile/aastore: 4 (1.8%)
     profile_predicate/maybe_recompile/nop: 5 (2.2%)
                       constraint/none/nop: 147 (65.9%)
       predicate/maybe_recompile/if_icmpge: 1 (0.4%)
               unstable_if/reinterpret/nop: 57 (25.6%)
   unstable_fused_if/reinterpret/if_icmplt: 1 (0.4%)
</statistics>
<writer thread='16317'/>
<destroy_vm stamp='4.200'/>
<tty_done stamp='4.201'/>
</tty>
<compilation_log thread='16324'>
<start_compile_thread name='C1 CompilerThread0' thread='16324' process='16308' stamp='0.024'/>
<task compile_id='100' method='java.lang.module.ModuleDescriptor$Exports targets ()Ljava/util/Set;' bytes='5' count='623' iicount='623' level='1' stamp='0.052'>
<klass id='1387' name='java.util.Set' flags='1537'/>
<klass id='1386' name='java.lang.module.ModuleDescriptor$Exports' flags='25'/>
<method id='1388' holder='1386' name='targets' return='1387' flags='1' bytes='5' iicount='623'/>
<parse method='1388'  stamp='0.052'>
</parse>
<code_cache total_blobs='441' nmethods='95' adapters='251' free_code_cache='250267008'/>
<task_done success='1' nmsize='192' count='623' stamp='0.052'/>
</task>
<task compile_id='300' method='java.lang.invoke.MemberName getMethodType ()Ljava/lang/invoke/MethodType;' bytes='213' count='385' iicount='385' level='3' stamp='0.147'>
<klass id='1283' name='java.lang.invoke.MethodType' flags='17'/>
<klass id='1278' name='java.lang.invoke.MemberName' flags='16'/>
<method id='1386' holder='1278' name='getMethodType' return='1283' flags='1' bytes='213' iicount='385'/>
<parse method='1386'  stamp='0.147'>
<bc code='182' bci='8'/>
<type id='1212' name='void'/>
<method id='1388' holder='1278' name='expandFromVM' return='1212' flags='2' bytes='21' iicount='1'/>
<call method='1388' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1388'>
<bc code='182' bci='9'/>
<type id='1204' name='boolean'/>
<method id='1390' holder='1278' name='isResolved' return='1204' flags='1' bytes='13' iicount='250'/>
<call method='1390' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1390'>
</parse>
<bc code='184' bci='17'/>
<klass id='1281' name='java.lang.invoke.MethodHandleNatives' flags='0'/>
<method id='1392' holder='1281' name='expand' return='1212' arguments='1278' flags='264' bytes='0' iicount='1'/>
<call method='1392' instr='invokestatic'/>
<inline_fail reason='native method'/>
</parse>
<bc code='182' bci='21'/>
<method id='1393' holder='1278' name='isInvocable' return='1204' flags='1' bytes='8' compile_id='72' compiler='c1' level='3' iicount='973'/>
<call method='1393' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1393'>
<bc code='182' bci='4'/>
<type id='1210' name='int'/>
<method id='1395' holder='1278' name='anyFlagSet' return='1204' arguments='1210' flags='2' bytes='15' compile_id='73' compiler='c1' level='3' iicount='973'/>
<call method='1395' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1395'>
</parse>
</parse>
<bc code='184' bci='29'/>
<klass id='1227' name='java.lang.RuntimeException' flags='1'/>
<klass id='1218' name='java.lang.String' flags='17'/>
<klass id='1398' name='java.lang.invoke.MethodHandleStatics' flags='0'/>
<method id='1399' holder='1398' name='newIllegalArgumentException' return='1227' arguments='1218' flags='8' bytes='9' iicount='1'/>
<call method='1399' instr='invokestatic'/>
<inline_success reason='inline'/>
<parse method='1399'>
<bc code='183' bci='5'/>
<klass id='1401' name='java.lang.IllegalArgumentException' flags='1'/>
<method id='1402' holder='1401' name='&lt;init&gt;' return='1212' arguments='1218' flags='1' bytes='6' iicount='1'/>
<call method='1402' instr='invokespecial'/>
<inline_fail reason='don&apos;t inline Throwable constructors'/>
</parse>
<bc code='182' bci='78'/>
<klass id='1221' name='java.lang.ClassLoader' flags='1025'/>
<method id='1404' holder='1278' name='getClassLoader' return='1221' flags='1' bytes='8' iicount='1'/>
<call method='1404' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1404'>
<bc code='182' bci='4'/>
<klass id='1219' name='java.lang.Class' flags='17'/>
<method id='1406' holder='1219' name='getClassLoader' return='1221' flags='1' bytes='5' compile_id='52' compiler='c1' level='1' iicount='129'/>
<call method='1406' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1406'>
</parse>
</parse>
<bc code='184' bci='81'/>
<method id='1408' holder='1283' name='fromDescriptor' return='1283' arguments='1218 1221' flags='8' bytes='90' iicount='1'/>
<call method='1408' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='136'/>
<klass id='1411' name='[Ljava.lang.Class;' flags='1041'/>
<method id='1412' holder='1283' name='methodType' return='1283' arguments='1219 1411 1204' flags='8' bytes='69' compile_id='290' compiler='c1' level='3' iicount='426'/>
<call method='1412' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='719' nmethods='298' adapters='326' free_code_cache='249908480'/>
<task_done success='1' nmsize='4880' count='394' inlined_bytes='79' stamp='0.148'/>
</task>
<task compile_id='400' method='java.util.LinkedHashMap$LinkedHashIterator hasNext ()Z' bytes='13' count='664' iicount='664' level='3' stamp='0.180'>
<type id='1204' name='boolean'/>
<klass id='1386' name='java.util.LinkedHashMap$LinkedHashIterator' flags='1024'/>
<method id='1387' holder='1386' name='hasNext' return='1204' flags='17' bytes='13' iicount='690'/>
<parse method='1387'  stamp='0.180'>
</parse>
<code_cache total_blobs='815' nmethods='391' adapters='329' free_code_cache='249805568'/>
<task_done success='1' nmsize='344' count='703' stamp='0.180'/>
</task>
<task compile_id='500' method='jdk.jfr.internal.Type getKnownType (Ljava/lang/String;)Ljdk/jfr/internal/Type;' bytes='51' count='722' backedge_count='5364' iicount='722' level='3' stamp='0.238'>
<klass id='1386' name='jdk.jfr.internal.Type' flags='1'/>
<klass id='1218' name='java.lang.String' flags='17'/>
<method id='1387' holder='1386' name='getKnownType' return='1386' arguments='1218' flags='9' bytes='51' iicount='722'/>
<parse method='1387'  stamp='0.238'>
<bc code='185' bci='3'/>
<klass id='1394' name='java.util.Set' flags='1537'/>
<klass id='1341' name='java.util.Map' flags='1537'/>
<method id='1395' holder='1341' name='keySet' return='1394' flags='1025' bytes='0' iicount='1'/>
<call method='1395' instr='invokeinterface'/>
<inline_success reason='inline'/>
<klass id='1389' name='java.util.LinkedHashMap' flags='1'/>
<method id='1396' holder='1389' name='keySet' return='1394' flags='1' bytes='5' iicount='723'/>
<parse method='1396'>
<bc code='182' bci='1'/>
<klass id='1398' name='java.util.SequencedSet' flags='1537'/>
<method id='1399' holder='1389' name='sequencedKeySet' return='1398' flags='1' bytes='31' iicount='723'/>
<call method='1399' instr='invokevirtual'/>
<inline_fail reason='callee uses too much stack'/>
</parse>
<bc code='185' bci='8'/>
<klass id='1333' name='java.util.Iterator' flags='1537'/>
<method id='1401' holder='1394' name='iterator' return='1333' flags='1025' bytes='0' iicount='1'/>
<call method='1401' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
<bc code='185' bci='15'/>
<type id='1204' name='boolean'/>
<method id='1402' holder='1333' name='hasNext' return='1204' flags='1025' bytes='0' iicount='1'/>
<call method='1402' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
<bc code='185' bci='24'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1403' holder='1333' name='next' return='1217' flags='1025' bytes='0' iicount='1'/>
<call method='1403' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
<bc code='182' bci='34'/>
<method id='1404' holder='1386' name='getName' return='1218' flags='1' bytes='5' compile_id='462' compiler='c1' level='1' iicount='161'/>
<call method='1404' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1404'>
</parse>
<bc code='182' bci='38'/>
<method id='1406' holder='1218' name='equals' return='1204' arguments='1217' flags='1' bytes='56' compile_id='308' compiler='c2' level='4' iicount='7491'/>
<call method='1406' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='914' nmethods='489' adapters='330' free_code_cache='249661696'/>
<task_done success='1' nmsize='1792' count='722' backedge_count='5364' inlined_bytes='10' stamp='0.239'/>
</task>
<task compile_id='600' method='java.lang.StringBuilder toString ()Ljava/lang/String;' bytes='20' count='563' iicount='563' level='3' stamp='0.310'>
<klass id='1218' name='java.lang.String' flags='17'/>
<klass id='1296' name='java.lang.StringBuilder' flags='17'/>
<method id='1386' holder='1296' name='toString' return='1218' flags='1' bytes='20' iicount='563'/>
<parse method='1386'  stamp='0.310'>
<bc code='182' bci='1'/>
<type id='1210' name='int'/>
<method id='1388' holder='1296' name='length' return='1210' flags='4161' bytes='5' compile_id='279' compiler='c1' level='3' iicount='1128'/>
<call method='1388' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1388'>
<bc code='183' bci='1'/>
<klass id='1294' name='java.lang.AbstractStringBuilder' flags='1024'/>
<method id='1390' holder='1294' name='length' return='1210' flags='1' bytes='5' compile_id='132' compiler='c1' level='1' iicount='160'/>
<call method='1390' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1390'>
</parse>
</parse>
<bc code='183' bci='16'/>
<type id='1212' name='void'/>
<klass id='1332' name='java.lang.Void' flags='17'/>
<method id='1393' holder='1218' name='&lt;init&gt;' return='1212' arguments='1294 1332' flags='0' bytes='98' iicount='563'/>
<call method='1393' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1027' nmethods='602' adapters='330' free_code_cache='249497216'/>
<task_done success='1' nmsize='760' count='563' inlined_bytes='10' stamp='0.310'/>
</task>
<task compile_id='800' method='sun.reflect.generics.parser.SignatureParser parsePackageNameAndSimpleClassTypeSignature ()Lsun/reflect/generics/tree/SimpleClassTypeSignature;' bytes='119' count='535' backedge_count='1318' iicount='535' level='3' stamp='0.419'>
<klass id='1387' name='sun.reflect.generics.tree.SimpleClassTypeSignature' flags='1'/>
<klass id='1386' name='sun.reflect.generics.parser.SignatureParser' flags='1'/>
<method id='1388' holder='1386' name='parsePackageNameAndSimpleClassTypeSignature' return='1387' flags='2' bytes='119' iicount='535'/>
<parse method='1388'  stamp='0.419'>
<bc code='182' bci='1'/>
<type id='1212' name='void'/>
<method id='1390' holder='1386' name='mark' return='1212' flags='2' bytes='9' iicount='535'/>
<call method='1390' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1390'>
</parse>
<bc code='182' bci='5'/>
<method id='1392' holder='1386' name='skipIdentifier' return='1212' flags='2' bytes='67' compile_id='419' compiler='c1' level='3' iicount='1853'/>
<call method='1392' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='9'/>
<type id='1205' name='char'/>
<method id='1394' holder='1386' name='current' return='1205' flags='2' bytes='59' compile_id='470' compiler='c2' level='4' iicount='6544'/>
<call method='1394' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='18'/>
<method id='1396' holder='1386' name='advance' return='1212' flags='2' bytes='53' compile_id='620' compiler='c2' level='4' iicount='6657'/>
<call method='1396' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='22'/>
<call method='1392' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='29'/>
<klass id='1218' name='java.lang.String' flags='17'/>
<method id='1398' holder='1386' name='markToCurrent' return='1218' flags='2' bytes='16' iicount='535'/>
<call method='1398' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1398'>
<bc code='182' bci='12'/>
<type id='1210' name='int'/>
<method id='1400' holder='1218' name='substring' return='1218' arguments='1210 1210' flags='1' bytes='58' compile_id='248' compiler='c1' level='3' iicount='2200'/>
<call method='1400' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='36'/>
<method id='1402' holder='1218' name='replace' return='1218' arguments='1205 1205' flags='1' bytes='42' compile_id='420' compiler='c1' level='3' iicount='1278'/>
<call method='1402' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='41'/>
<call method='1394' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='78'/>
<type id='1204' name='boolean'/>
<klass id='1405' name='[Lsun.reflect.generics.tree.TypeArgument;' flags='1041'/>
<method id='1406' holder='1387' name='make' return='1387' arguments='1218 1204 1405' flags='9' bytes='11' iicount='535'/>
<call method='1406' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='182' bci='85'/>
<method id='1408' holder='1386' name='parseTypeArguments' return='1405' flags='2' bytes='109' iicount='1'/>
<call method='1408' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='184' bci='88'/>
<call method='1406' instr='invokestatic'/>
<inline_fail reason='callee uses too much stack'/>
<bc code='183' bci='97'/>
<klass id='1296' name='java.lang.StringBuilder' flags='17'/>
<method id='1410' holder='1296' name='&lt;init&gt;' return='1212' flags='1' bytes='7' compile_id='673' compiler='c1' level='3' iicount='623'/>
<call method='1410' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1410'>
<bc code='183' bci='3'/>
<klass id='1294' name='java.lang.AbstractStringBuilder' flags='1024'/>
<method id='1412' holder='1294' name='&lt;init&gt;' return='1212' arguments='1210' flags='0' bytes='39' compile_id='669' compiler='c1' level='3' iicount='718'/>
<call method='1412' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='102'/>
<method id='1415' holder='1296' name='append' return='1296' arguments='1218' flags='1' bytes='8' compile_id='415' compiler='c1' level='3' iicount='2219'/>
<call method='1415' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1415'>
<bc code='183' bci='2'/>
<method id='1417' holder='1294' name='append' return='1294' arguments='1218' flags='1' bytes='100' compile_id='416' compiler='c1' level='3' iicount='2219'/>
<call method='1417' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='106'/>
<call method='1394' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
<bc code='182' bci='109'/>
<method id='1419' holder='1296' name='append' return='1296' arguments='1205' flags='1' bytes='8' compile_id='235' compiler='c1' level='3' iicount='614'/>
<call method='1419' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1419'>
<bc code='183' bci='2'/>
<method id='1421' holder='1294' name='append' return='1294' arguments='1205' flags='1' bytes='102' compile_id='238' compiler='c1' level='3' iicount='614'/>
<call method='1421' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='112'/>
<method id='1423' holder='1296' name='toString' return='1218' flags='1' bytes='20' compile_id='600' compiler='c1' level='3' iicount='1269'/>
<call method='1423' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1423'>
<bc code='182' bci='1'/>
<method id='1425' holder='1296' name='length' return='1210' flags='4161' bytes='5' compile_id='279' compiler='c1' level='3' iicount='2540'/>
<call method='1425' instr='invokevirtual'/>
<inline_success reason='inline'/>
<parse method='1425'>
<bc code='183' bci='1'/>
<method id='1427' holder='1294' name='length' return='1210' flags='1' bytes='5' compile_id='132' compiler='c1' level='1' iicount='160'/>
<call method='1427' instr='invokespecial'/>
<inline_success reason='inline'/>
<parse method='1427'>
</parse>
</parse>
<bc code='183' bci='16'/>
<klass id='1332' name='java.lang.Void' flags='17'/>
<method id='1430' holder='1218' name='&lt;init&gt;' return='1212' arguments='1294 1332' flags='0' bytes='98' compile_id='601' compiler='c1' level='3' iicount='1269'/>
<call method='1430' instr='invokespecial'/>
<inline_fail reason='callee is too large'/>
</parse>
<bc code='182' bci='115'/>
<klass id='1225' name='java.lang.Error' flags='1'/>
<method id='1432' holder='1386' name='error' return='1225' arguments='1218' flags='2' bytes='39' iicount='1'/>
<call method='1432' instr='invokevirtual'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1238' nmethods='796' adapters='347' free_code_cache='249121920'/>
<task_done success='1' nmsize='3400' count='540' backedge_count='1329' inlined_bytes='78' stamp='0.420'/>
</task>
<task compile_id='955' method='Pathologies$A getArea ()I' bytes='2' count='1250' iicount='1250' level='1' stamp='0.495'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies$A' flags='24'/>
<method id='1387' holder='1386' name='getArea' return='1210' flags='1' bytes='2' iicount='1250'/>
<parse method='1387'  stamp='0.495'>
</parse>
<code_cache total_blobs='1403' nmethods='943' adapters='365' free_code_cache='248862592'/>
<task_done success='1' nmsize='192' count='1250' stamp='0.495'/>
</task>
<task compile_id='956' method='Pathologies$B getArea ()I' bytes='2' count='1250' iicount='1250' level='1' stamp='0.495'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies$B' flags='24'/>
<method id='1387' holder='1386' name='getArea' return='1210' flags='1' bytes='2' iicount='1250'/>
<parse method='1387'  stamp='0.495'>
</parse>
<code_cache total_blobs='1404' nmethods='944' adapters='365' free_code_cache='248861824'/>
<task_done success='1' nmsize='192' count='1250' stamp='0.495'/>
</task>
<task compile_id='957' method='Pathologies$C getArea ()I' bytes='2' count='1250' iicount='1250' level='1' stamp='0.495'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies$C' flags='24'/>
<method id='1387' holder='1386' name='getArea' return='1210' flags='1' bytes='2' iicount='1250'/>
<parse method='1387'  stamp='0.495'>
</parse>
<code_cache total_blobs='1405' nmethods='945' adapters='365' free_code_cache='248861056'/>
<task_done success='1' nmsize='192' count='1250' stamp='0.495'/>
</task>
<task compile_id='958' method='Pathologies$D getArea ()I' bytes='2' count='1250' iicount='1250' level='1' stamp='0.495'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies$D' flags='24'/>
<method id='1387' holder='1386' name='getArea' return='1210' flags='1' bytes='2' iicount='1250'/>
<parse method='1387'  stamp='0.495'>
</parse>
<code_cache total_blobs='1406' nmethods='946' adapters='365' free_code_cache='248860288'/>
<task_done success='1' nmsize='192' count='1250' stamp='0.495'/>
</task>
<task compile_id='959' method='Pathologies selectBranch (II)I' bytes='212' count='4000' iicount='4000' level='2' stamp='0.495'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='4000'/>
<parse method='1387'  stamp='0.495'>
</parse>
<code_cache total_blobs='1407' nmethods='947' adapters='365' free_code_cache='248858624'/>
<task_done success='1' nmsize='1368' count='4000' stamp='0.495'/>
</task>
<task compile_id='961' method='Pathologies computeBigCallee (I)I' bytes='426' count='538' iicount='538' level='3' stamp='0.499'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='426' iicount='557'/>
<parse method='1387'  stamp='0.499'>
</parse>
<code_cache total_blobs='1414' nmethods='954' adapters='365' free_code_cache='248851840'/>
<task_done success='1' nmsize='864' count='651' stamp='0.499'/>
</task>
<task compile_id='962' method='Pathologies selectBranch (II)I' bytes='212' count='6000' iicount='6000' level='3' stamp='0.499'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='959' compiler='c1' level='2' iicount='6000'/>
<parse method='1387'  stamp='0.499'>
</parse>
<code_cache total_blobs='1415' nmethods='955' adapters='365' free_code_cache='248849408'/>
<task_done success='1' nmsize='2056' count='7000' stamp='0.499'/>
</task>
<task compile_id='965' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' osr_bci='10' level='3' stamp='0.517'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' iicount='61'/>
<parse method='1389'  stamp='0.517'>
<bc code='185' bci='25'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1391' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1391' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
</parse>
<code_cache total_blobs='1424' nmethods='964' adapters='365' free_code_cache='248838656'/>
<task_done success='1' nmsize='816' count='61' backedge_count='60416' stamp='0.517'/>
</task>
<task compile_id='966' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='61' backedge_count='60416' iicount='61' level='3' stamp='0.517'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' iicount='61'/>
<parse method='1389'  stamp='0.518'>
<bc code='185' bci='25'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1391' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1391' instr='invokeinterface'/>
<inline_fail reason='no static binding'/>
</parse>
<code_cache total_blobs='1425' nmethods='965' adapters='365' free_code_cache='248837632'/>
<task_done success='1' nmsize='640' count='61' backedge_count='60416' stamp='0.518'/>
</task>
<task compile_id='967' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' osr_bci='4' level='3' stamp='0.518'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='61'/>
<parse method='1387'  stamp='0.518'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='964' compiler='c2' level='4' iicount='22000'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1426' nmethods='966' adapters='365' free_code_cache='248836736'/>
<task_done success='1' nmsize='600' count='61' backedge_count='60416' stamp='0.518'/>
</task>
<task compile_id='968' method='Pathologies runBranches (I)I' bytes='27' count='61' backedge_count='60416' iicount='61' level='3' stamp='0.518'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='61'/>
<parse method='1387'  stamp='0.518'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='964' compiler='c2' level='4' iicount='22000'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1427' nmethods='967' adapters='365' free_code_cache='248835968'/>
<task_done success='1' nmsize='488' count='61' backedge_count='60416' stamp='0.518'/>
</task>
<task compile_id='971' method='Pathologies callBigCallee (I)I' bytes='25' count='116' backedge_count='11600' iicount='116' level='3' stamp='0.526'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callBigCallee' return='1210' arguments='1210' flags='8' bytes='25' iicount='116'/>
<parse method='1387'  stamp='0.526'>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='426' compile_id='963' compiler='c2' level='4' iicount='2300'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1429' nmethods='969' adapters='365' free_code_cache='248834432'/>
<task_done success='1' nmsize='464' count='116' backedge_count='11600' stamp='0.526'/>
</task>
<task compile_id='974' method='Pathologies callHuge (I)I' bytes='25' count='205' backedge_count='2048' iicount='205' level='3' stamp='0.541'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callHuge' return='1210' arguments='1210' flags='8' bytes='25' iicount='205'/>
<parse method='1387'  stamp='0.541'>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeHuge' return='1210' arguments='1210' flags='8' bytes='8492' iicount='2048'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1433' nmethods='973' adapters='365' free_code_cache='248831360'/>
<task_done success='1' nmsize='464' count='205' backedge_count='2048' stamp='0.541'/>
</task>
<task compile_id='977' method='Pathologies selectBranch (II)I' bytes='212' count='22072' iicount='22072' decompiles='1' unstable_if_traps='1' level='3' stamp='0.652'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='22072'/>
<parse method='1387'  stamp='0.652'>
</parse>
<code_cache total_blobs='1436' nmethods='976' adapters='365' free_code_cache='248827392'/>
<task_done success='1' nmsize='2056' count='22072' stamp='0.653'/>
</task>
<task compile_id='982' method='Pathologies selectBranch (II)I' bytes='212' count='50104' iicount='50104' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' level='3' stamp='0.958'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='50104'/>
<parse method='1387'  stamp='0.958'>
</parse>
<code_cache total_blobs='1441' nmethods='981' adapters='365' free_code_cache='248821888'/>
<task_done success='1' nmsize='2056' count='50104' stamp='0.959'/>
</task>
<task compile_id='983' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146432' iicount='143' decompiles='4' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' level='3' stamp='0.959'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='143'/>
<parse method='1387'  stamp='0.959'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='982' compiler='c1' level='3' iicount='50428'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1442' nmethods='982' adapters='365' free_code_cache='248820992'/>
<task_done success='1' nmsize='600' count='143' backedge_count='146432' stamp='0.959'/>
</task>
<task compile_id='984' method='Pathologies runBranches (I)I' bytes='27' count='143' backedge_count='146432' iicount='143' decompiles='4' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='0.959'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='143'/>
<parse method='1387'  stamp='0.959'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='982' compiler='c1' level='3' iicount='50428'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1443' nmethods='983' adapters='365' free_code_cache='248820224'/>
<task_done success='1' nmsize='488' count='143' backedge_count='146432' stamp='0.959'/>
</task>
<task compile_id='988' method='Pathologies selectBranch (II)I' bytes='212' count='55864' iicount='55864' decompiles='3' unstable_if_traps='5' overflow_recompiles='2' level='3' stamp='1.107'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='55864'/>
<parse method='1387'  stamp='1.107'>
</parse>
<code_cache total_blobs='1447' nmethods='987' adapters='365' free_code_cache='248814848'/>
<task_done success='1' nmsize='2056' count='55864' stamp='1.107'/>
</task>
<task compile_id='989' method='Pathologies runBranches (I)I' bytes='27' count='259' backedge_count='263168' iicount='259' decompiles='5' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.107'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='259'/>
<parse method='1387'  stamp='1.107'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='988' compiler='c1' level='3' iicount='55896'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1448' nmethods='988' adapters='365' free_code_cache='248814080'/>
<task_done success='1' nmsize='488' count='259' backedge_count='263168' stamp='1.107'/>
</task>
<task compile_id='993' method='Pathologies selectBranch (II)I' bytes='212' count='62008' iicount='62008' decompiles='4' unstable_if_traps='8' overflow_recompiles='4' level='3' stamp='1.258'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='62008'/>
<parse method='1387'  stamp='1.258'>
</parse>
<code_cache total_blobs='1452' nmethods='992' adapters='365' free_code_cache='248808192'/>
<task_done success='1' nmsize='2056' count='62008' stamp='1.259'/>
</task>
<task compile_id='994' method='Pathologies runBranches (I)I' bytes='27' count='372' backedge_count='377856' iicount='372' decompiles='7' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.259'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='372'/>
<parse method='1387'  stamp='1.259'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='993' compiler='c1' level='3' iicount='62723'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1453' nmethods='993' adapters='365' free_code_cache='248807424'/>
<task_done success='1' nmsize='488' count='372' backedge_count='377856' stamp='1.259'/>
</task>
<task compile_id='998' method='Pathologies selectBranch (II)I' bytes='212' count='68152' iicount='68152' decompiles='5' unstable_if_traps='11' overflow_recompiles='6' level='3' stamp='1.413'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='68152'/>
<parse method='1387'  stamp='1.413'>
</parse>
<code_cache total_blobs='1457' nmethods='997' adapters='365' free_code_cache='248801536'/>
<task_done success='1' nmsize='2056' count='68152' stamp='1.413'/>
</task>
<task compile_id='999' method='Pathologies runBranches (I)I' bytes='27' count='499' backedge_count='505856' iicount='499' decompiles='9' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.414'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='499'/>
<parse method='1387'  stamp='1.414'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='998' compiler='c1' level='3' iicount='68863'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1458' nmethods='998' adapters='365' free_code_cache='248800768'/>
<task_done success='1' nmsize='488' count='499' backedge_count='505856' stamp='1.414'/>
</task>
<task compile_id='1004' method='Pathologies runBranches (I)I' bytes='27' count='686' backedge_count='693248' iicount='686' decompiles='12' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.563'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='686'/>
<parse method='1387'  stamp='1.563'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='75165'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1462' nmethods='1002' adapters='365' free_code_cache='248796416'/>
<task_done success='1' nmsize='488' count='687' backedge_count='695029' stamp='1.563'/>
</task>
<task compile_id='1003' method='Pathologies selectBranch (II)I' bytes='212' count='76165' iicount='76165' decompiles='6' unstable_if_traps='15' overflow_recompiles='9' level='3' stamp='1.563'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='76165'/>
<parse method='1387'  stamp='1.563'>
</parse>
<code_cache total_blobs='1463' nmethods='1003' adapters='365' free_code_cache='248793984'/>
<task_done success='1' nmsize='2056' count='77165' stamp='1.563'/>
</task>
<task compile_id='1008' method='Pathologies selectBranch (II)I' bytes='212' count='101457' iicount='101457' decompiles='7' unstable_if_traps='17' overflow_recompiles='10' level='3' stamp='1.733'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='101457'/>
<parse method='1387'  stamp='1.733'>
</parse>
<code_cache total_blobs='1467' nmethods='1007' adapters='365' free_code_cache='248787968'/>
<task_done success='1' nmsize='2056' count='101457' stamp='1.733'/>
</task>
<task compile_id='1009' method='Pathologies runBranches (I)I' bytes='27' count='859' backedge_count='867328' iicount='859' decompiles='13' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.737'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='859'/>
<parse method='1387'  stamp='1.737'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1008' compiler='c1' level='3' iicount='101887'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1468' nmethods='1008' adapters='365' free_code_cache='248787200'/>
<task_done success='1' nmsize='488' count='860' backedge_count='868421' stamp='1.737'/>
</task>
<task compile_id='1013' method='Pathologies selectBranch (II)I' bytes='212' count='112645' iicount='112645' decompiles='8' unstable_if_traps='20' overflow_recompiles='12' level='3' stamp='1.878'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='112645'/>
<parse method='1387'  stamp='1.878'>
</parse>
<code_cache total_blobs='1472' nmethods='1012' adapters='365' free_code_cache='248781056'/>
<task_done success='1' nmsize='2056' count='114159' stamp='1.879'/>
</task>
<task compile_id='1014' method='Pathologies runBranches (I)I' bytes='27' count='1209' backedge_count='1219051' iicount='1209' decompiles='16' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='1.879'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='1209'/>
<parse method='1387'  stamp='1.879'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1013' compiler='c1' level='3' iicount='114475'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1473' nmethods='1013' adapters='365' free_code_cache='248780288'/>
<task_done success='1' nmsize='488' count='1210' backedge_count='1220051' stamp='1.879'/>
</task>
<task compile_id='1018' method='Pathologies selectBranch (II)I' bytes='212' count='124339' iicount='124339' decompiles='9' unstable_if_traps='23' overflow_recompiles='14' level='3' stamp='2.069'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='124460'/>
<parse method='1387'  stamp='2.069'>
</parse>
<code_cache total_blobs='1477' nmethods='1017' adapters='365' free_code_cache='248774144'/>
<task_done success='1' nmsize='2056' count='126156' stamp='2.069'/>
</task>
<task compile_id='1019' method='Pathologies runBranches (I)I' bytes='27' count='1580' backedge_count='1591066' iicount='1580' decompiles='18' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.069'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='1580'/>
<parse method='1387'  stamp='2.069'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1018' compiler='c1' level='3' iicount='126679'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1478' nmethods='1018' adapters='365' free_code_cache='248773376'/>
<task_done success='1' nmsize='488' count='1581' backedge_count='1592066' stamp='2.069'/>
</task>
<task compile_id='1023' method='Pathologies selectBranch (II)I' bytes='212' count='136248' iicount='136248' decompiles='10' unstable_if_traps='26' overflow_recompiles='16' level='3' stamp='2.283'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='136248'/>
<parse method='1387'  stamp='2.283'>
</parse>
<code_cache total_blobs='1482' nmethods='1022' adapters='365' free_code_cache='248767232'/>
<task_done success='1' nmsize='2056' count='136248' stamp='2.283'/>
</task>
<task compile_id='1024' method='Pathologies runBranches (I)I' bytes='27' count='1715' backedge_count='1726668' iicount='1715' decompiles='20' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.284'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='1715'/>
<parse method='1387'  stamp='2.284'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1023' compiler='c1' level='3' iicount='141752'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1483' nmethods='1023' adapters='365' free_code_cache='248766464'/>
<task_done success='1' nmsize='488' count='1715' backedge_count='1726668' stamp='2.285'/>
</task>
<task compile_id='1028' method='Pathologies selectBranch (II)I' bytes='212' count='142419' iicount='142421' decompiles='11' unstable_if_traps='29' overflow_recompiles='18' level='3' stamp='2.530'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='142474'/>
<parse method='1387'  stamp='2.530'>
</parse>
<code_cache total_blobs='1487' nmethods='1027' adapters='365' free_code_cache='248760064'/>
<task_done success='1' nmsize='2056' count='144050' stamp='2.530'/>
</task>
<task compile_id='1029' method='Pathologies runBranches (I)I' bytes='27' count='1858' backedge_count='1870993' iicount='1858' decompiles='22' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.530'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='1858'/>
<parse method='1387'  stamp='2.531'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1028' compiler='c1' level='3' iicount='144749'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1488' nmethods='1028' adapters='365' free_code_cache='248759296'/>
<task_done success='1' nmsize='488' count='1859' backedge_count='1872076' stamp='2.531'/>
</task>
<task compile_id='1033' method='Pathologies selectBranch (II)I' bytes='212' count='155407' iicount='155407' decompiles='12' unstable_if_traps='32' overflow_recompiles='20' level='3' stamp='2.709'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='155407'/>
<parse method='1387'  stamp='2.709'>
</parse>
<code_cache total_blobs='1492' nmethods='1032' adapters='365' free_code_cache='248752896'/>
<task_done success='1' nmsize='2056' count='156746' stamp='2.709'/>
</task>
<task compile_id='1034' method='Pathologies runBranches (I)I' bytes='27' count='2110' backedge_count='2124092' iicount='2110' decompiles='24' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.710'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='2110'/>
<parse method='1387'  stamp='2.710'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1033' compiler='c1' level='3' iicount='157097'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1493' nmethods='1033' adapters='365' free_code_cache='248752128'/>
<task_done success='1' nmsize='488' count='2111' backedge_count='2125092' stamp='2.710'/>
</task>
<task compile_id='1038' method='Pathologies selectBranch (II)I' bytes='212' count='188267' iicount='188268' decompiles='13' unstable_if_traps='35' overflow_recompiles='22' level='3' stamp='2.924'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='188643'/>
<parse method='1387'  stamp='2.924'>
</parse>
<code_cache total_blobs='1497' nmethods='1037' adapters='365' free_code_cache='248745472'/>
<task_done success='1' nmsize='2056' count='189743' stamp='2.925'/>
</task>
<task compile_id='1039' method='Pathologies runBranches (I)I' bytes='27' count='2248' backedge_count='2263098' iicount='2248' decompiles='26' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='2.925'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='2248'/>
<parse method='1387'  stamp='2.925'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1038' compiler='c1' level='3' iicount='189834'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1498' nmethods='1038' adapters='365' free_code_cache='248744704'/>
<task_done success='1' nmsize='488' count='2249' backedge_count='2264098' stamp='2.925'/>
</task>
<task compile_id='1043' method='Pathologies selectBranch (II)I' bytes='212' count='200299' iicount='200301' decompiles='14' unstable_if_traps='38' overflow_recompiles='24' level='3' stamp='3.069'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='200563'/>
<parse method='1387'  stamp='3.069'>
</parse>
<code_cache total_blobs='1502' nmethods='1042' adapters='365' free_code_cache='248738048'/>
<task_done success='1' nmsize='2056' count='201981' stamp='3.069'/>
</task>
<task compile_id='1044' method='Pathologies runBranches (I)I' bytes='27' count='2625' backedge_count='2640699' iicount='2625' decompiles='28' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.069'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='2625'/>
<parse method='1387'  stamp='3.069'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1043' compiler='c1' level='3' iicount='202832'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1503' nmethods='1043' adapters='365' free_code_cache='248737280'/>
<task_done success='1' nmsize='488' count='2626' backedge_count='2642118' stamp='3.070'/>
</task>
<task compile_id='1049' method='Pathologies runBranches (I)I' bytes='27' count='2750' backedge_count='2767122' iicount='2750' decompiles='30' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.270'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='2750'/>
<parse method='1387'  stamp='3.270'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='218829'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1507' nmethods='1047' adapters='365' free_code_cache='248733184'/>
<task_done success='1' nmsize='488' count='2750' backedge_count='2767122' stamp='3.271'/>
</task>
<task compile_id='1048' method='Pathologies selectBranch (II)I' bytes='212' count='218829' iicount='218829' decompiles='15' unstable_if_traps='42' overflow_recompiles='27' level='2' stamp='3.271'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='218829'/>
<parse method='1387'  stamp='3.271'>
</parse>
<code_cache total_blobs='1508' nmethods='1048' adapters='365' free_code_cache='248731520'/>
<task_done success='1' nmsize='1368' count='218829' stamp='3.271'/>
</task>
<task compile_id='1054' method='Pathologies runBranches (I)I' bytes='27' count='2851' backedge_count='2868224' iicount='2851' decompiles='31' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.467'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='2851'/>
<parse method='1387'  stamp='3.467'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='219505'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1513' nmethods='1053' adapters='365' free_code_cache='248726656'/>
<task_done success='1' nmsize='488' count='2851' backedge_count='2868224' stamp='3.467'/>
</task>
<task compile_id='1055' method='Pathologies selectBranch (II)I' bytes='212' count='219520' iicount='219520' decompiles='16' unstable_if_traps='45' overflow_recompiles='29' level='3' stamp='3.467'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='219520'/>
<parse method='1387'  stamp='3.467'>
</parse>
<code_cache total_blobs='1514' nmethods='1054' adapters='365' free_code_cache='248724224'/>
<task_done success='1' nmsize='2056' count='219520' stamp='3.468'/>
</task>
<task compile_id='1059' method='Pathologies selectBranch (II)I' bytes='212' count='225408' iicount='225408' decompiles='17' unstable_if_traps='47' overflow_recompiles='30' level='3' stamp='3.655'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='225408'/>
<parse method='1387'  stamp='3.655'>
</parse>
<code_cache total_blobs='1518' nmethods='1058' adapters='365' free_code_cache='248718464'/>
<task_done success='1' nmsize='2056' count='225408' stamp='3.656'/>
</task>
<task compile_id='1060' method='Pathologies runBranches (I)I' bytes='27' count='2984' backedge_count='3002368' iicount='2984' decompiles='33' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.658'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='2984'/>
<parse method='1387'  stamp='3.658'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1059' compiler='c1' level='3' iicount='225508'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1519' nmethods='1059' adapters='365' free_code_cache='248717696'/>
<task_done success='1' nmsize='488' count='2984' backedge_count='3002368' stamp='3.659'/>
</task>
<task compile_id='1064' method='Pathologies selectBranch (II)I' bytes='212' count='231552' iicount='231552' decompiles='18' unstable_if_traps='50' overflow_recompiles='32' level='3' stamp='3.888'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' iicount='231552'/>
<parse method='1387'  stamp='3.888'>
</parse>
<code_cache total_blobs='1523' nmethods='1063' adapters='365' free_code_cache='248711936'/>
<task_done success='1' nmsize='2056' count='231552' stamp='3.889'/>
</task>
<task compile_id='1065' method='Pathologies runBranches (I)I' bytes='27' count='3111' backedge_count='3130368' iicount='3111' decompiles='35' profile_predicate_traps='5' predicate_traps='1' level='3' stamp='3.889'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='3111'/>
<parse method='1387'  stamp='3.889'>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1064' compiler='c1' level='3' iicount='231647'/>
<call method='1389' instr='invokestatic'/>
<inline_fail reason='callee is too large'/>
</parse>
<code_cache total_blobs='1524' nmethods='1064' adapters='365' free_code_cache='248711168'/>
<task_done success='1' nmsize='488' count='3111' backedge_count='3130368' stamp='3.889'/>
</task>
</compilation_log>
<compilation_log thread='16323'>
<start_compile_thread name='C2 CompilerThread0' thread='16323' process='16308' stamp='0.024'/>
<task compile_id='900' method='java.util.Collections$UnmodifiableCollection$1 hasNext ()Z' bytes='10' count='5644' iicount='5644' stamp='0.467'>
<type id='1204' name='boolean'/>
<klass id='1386' name='java.util.Collections$UnmodifiableCollection$1' flags='0'/>
<method id='1387' holder='1386' name='hasNext' return='1204' flags='1' bytes='10' compile_id='574' compiler='c1' level='3' iicount='5646'/>
<parse method='1387' uses='5646.000000' stamp='0.467'>
<bc code='185' bci='4'/>
<klass id='1389' name='java.util.ArrayList$Itr' flags='2'/>
<klass id='1333' name='java.util.Iterator' flags='1537'/>
<method id='1390' holder='1333' name='hasNext' return='1204' flags='1025' bytes='0' iicount='1'/>
<call method='1390' count='5138' prof_factor='1.000000' virtual='1' inline='1' receiver='1389' receiver_count='5138'/>
<method id='1391' holder='1389' name='hasNext' return='1204' flags='1' bytes='20' compile_id='683' compiler='c2' level='4' iicount='6821'/>
<call method='1391' count='5138' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='4' exact='1' klass='1389'/>
<predicted_call bci='4' exact='0' klass='1389'/>
<parse method='1391' uses='5647.000000' stamp='0.468'>
<bc code='180' bci='8'/>
<bc code='159' bci='11'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1351' nmethods='895' adapters='360' free_code_cache='248932352'/>
<task_done success='1' nmsize='224' count='6230' stamp='0.468'/>
</task>
<task compile_id='964' method='Pathologies selectBranch (II)I' bytes='212' count='22000' iicount='22000' stamp='0.503'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='962' compiler='c1' level='3' iicount='22000'/>
<parse method='1387' uses='22000.000000' stamp='0.503'>
<bc code='154' bci='1'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1419' nmethods='958' adapters='365' free_code_cache='248839040'/>
<task_done success='1' nmsize='136' count='22000' stamp='0.503'/>
</task>
<task compile_id='963' method='Pathologies computeBigCallee (I)I' bytes='426' count='2300' iicount='2300' stamp='0.506'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='426' compile_id='961' compiler='c1' level='3' iicount='2300'/>
<parse method='1387' uses='2300.000000' stamp='0.506'>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1423' nmethods='962' adapters='365' free_code_cache='248835328'/>
<task_done success='1' nmsize='776' count='2300' stamp='0.507'/>
</task>
<task compile_id='969' compile_kind='osr' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='102' backedge_count='101376' iicount='102' osr_bci='10' stamp='0.523'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' compile_id='966' compiler='c1' level='3' iicount='102'/>
<parse method='1389' uses='102.000000' osr_bci='10' stamp='0.523'>
<bc code='162' bci='13'/>
<bc code='50' bci='19'/>
<bc code='185' bci='25'/>
<klass id='1391' name='Pathologies$A' flags='24'/>
<klass id='1392' name='Pathologies$B' flags='24'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1393' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1393' count='40960' prof_factor='1.000000' virtual='1' inline='1' receiver='1391' receiver_count='10240' receiver2='1392' receiver2_count='10240'/>
<inline_fail reason='virtual call'/>
<virtual_call bci='25'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1429' nmethods='968' adapters='365' free_code_cache='248828416'/>
<task_done success='1' nmsize='408' count='105' backedge_count='105000' stamp='0.525'/>
</task>
<task compile_id='970' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='104' backedge_count='104000' iicount='104' osr_bci='4' stamp='0.525'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='968' compiler='c1' level='3' iicount='104'/>
<parse method='1387' uses='104.000000' osr_bci='4' stamp='0.525'>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='964' compiler='c2' level='4' iicount='22000'/>
<call method='1389' count='43584' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='105412.000000' stamp='0.525'>
<bc code='154' bci='1'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1431' nmethods='970' adapters='365' free_code_cache='248826880'/>
<task_done success='1' nmsize='400' count='116' backedge_count='115405' inlined_bytes='212' stamp='0.527'/>
</task>
<task compile_id='972' method='Pathologies sumAreas ([LPathologies$Shape;)I' bytes='40' count='116' backedge_count='116001' iicount='116' stamp='0.527'>
<type id='1210' name='int'/>
<klass id='1388' name='[LPathologies$Shape;' flags='1040'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1389' holder='1386' name='sumAreas' return='1210' arguments='1388' flags='8' bytes='40' compile_id='966' compiler='c1' level='3' iicount='116'/>
<parse method='1389' uses='116.000000' stamp='0.527'>
<bc code='190' bci='5'/>
<bc code='162' bci='13'/>
<bc code='50' bci='19'/>
<bc code='185' bci='25'/>
<klass id='1391' name='Pathologies$A' flags='24'/>
<klass id='1392' name='Pathologies$B' flags='24'/>
<klass id='1387' name='Pathologies$Shape' flags='1544'/>
<method id='1393' holder='1387' name='getArea' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1393' count='55584' prof_factor='1.000000' virtual='1' inline='1' receiver='1391' receiver_count='13896' receiver2='1392' receiver2_count='13896'/>
<inline_fail reason='virtual call'/>
<virtual_call bci='25'/>
<bc code='162' bci='13'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1432' nmethods='971' adapters='365' free_code_cache='248826112'/>
<task_done success='1' nmsize='280' count='116' backedge_count='116001' stamp='0.528'/>
</task>
<task compile_id='973' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='117760' iicount='118' stamp='0.529'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='968' compiler='c1' level='3' iicount='118'/>
<parse method='1387' uses='118.000000' stamp='0.529'>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='964' compiler='c2' level='4' iicount='22000'/>
<call method='1389' count='57344' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='118712.000000' stamp='0.529'>
<bc code='154' bci='1'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1433' nmethods='972' adapters='365' free_code_cache='248825344'/>
<task_done success='1' nmsize='256' count='118' backedge_count='117760' inlined_bytes='212' stamp='0.530'/>
</task>
<task compile_id='975' compile_kind='osr' method='Pathologies callBigCallee (I)I' bytes='25' count='527' backedge_count='52700' iicount='527' osr_bci='2' stamp='0.586'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callBigCallee' return='1210' arguments='1210' flags='8' bytes='25' compile_id='971' compiler='c1' level='3' iicount='528'/>
<parse method='1387' uses='528.000000' osr_bci='2' stamp='0.586'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='426' compile_id='963' compiler='c2' level='4' iicount='2300'/>
<call method='1389' count='41200' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1435' nmethods='974' adapters='365' free_code_cache='248823808'/>
<task_done success='1' nmsize='232' count='535' backedge_count='53500' stamp='0.587'/>
</task>
<task compile_id='976' method='Pathologies callBigCallee (I)I' bytes='25' count='608' backedge_count='60801' iicount='608' stamp='0.596'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callBigCallee' return='1210' arguments='1210' flags='8' bytes='25' compile_id='971' compiler='c1' level='3' iicount='608'/>
<parse method='1387' uses='608.000000' stamp='0.597'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeBigCallee' return='1210' arguments='1210' flags='8' bytes='426' compile_id='963' compiler='c2' level='4' iicount='2300'/>
<call method='1389' count='49200' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
<bc code='162' bci='5'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1436' nmethods='975' adapters='365' free_code_cache='248823040'/>
<task_done success='1' nmsize='192' count='615' backedge_count='61501' stamp='0.597'/>
</task>
<task compile_id='978' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='118784' iicount='118' decompiles='1' predicate_traps='1' stamp='0.653'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='118'/>
<parse method='1387' uses='118.000000' stamp='0.653'>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='977' compiler='c1' level='3' iicount='22782'/>
<call method='1389' count='58367' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='120830.000000' stamp='0.653'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1438' nmethods='977' adapters='365' free_code_cache='248819840'/>
<task_done success='1' nmsize='360' count='118' backedge_count='118784' inlined_bytes='212' stamp='0.655'/>
</task>
<task compile_id='979' method='Pathologies callHuge (I)I' bytes='25' count='1844' backedge_count='18432' iicount='1844' stamp='0.777'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='callHuge' return='1210' arguments='1210' flags='8' bytes='25' compile_id='974' compiler='c1' level='3' iicount='1844'/>
<parse method='1387' uses='1844.000000' stamp='0.778'>
<bc code='162' bci='5'/>
<bc code='184' bci='12'/>
<method id='1389' holder='1386' name='computeHuge' return='1210' arguments='1210' flags='8' bytes='8492' iicount='18432'/>
<call method='1389' count='16382' prof_factor='1.000000' inline='1'/>
<inline_fail reason='hot method too big'/>
<direct_call bci='12'/>
<bc code='162' bci='5'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1439' nmethods='978' adapters='365' free_code_cache='248819072'/>
<task_done success='1' nmsize='192' count='1844' backedge_count='18432' stamp='0.778'/>
</task>
<task compile_id='980' method='Pathologies runBranches (I)I' bytes='27' count='118' backedge_count='120832' iicount='118' decompiles='2' profile_predicate_traps='4' predicate_traps='1' stamp='0.801'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' iicount='118'/>
<parse method='1387' uses='118.000000' stamp='0.801'>
<observe trap='profile_predicate' count='4' total='4'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='4'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='977' compiler='c1' level='3' iicount='24830'/>
<call method='1389' count='60415' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='125070.000000' stamp='0.801'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1440' nmethods='979' adapters='365' free_code_cache='248818304'/>
<task_done success='1' nmsize='496' count='143' backedge_count='146001' inlined_bytes='212' stamp='0.809'/>
</task>
<task compile_id='981' method='Pathologies selectBranch (II)I' bytes='212' count='49999' iicount='49999' decompiles='1' unstable_if_traps='1' stamp='0.809'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='977' compiler='c1' level='3' iicount='49999'/>
<parse method='1387' uses='49999.000000' stamp='0.809'>
<observe trap='unstable_if' count='1' total='1'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1441' nmethods='980' adapters='365' free_code_cache='248817536'/>
<task_done success='1' nmsize='160' count='49999' stamp='0.809'/>
</task>
<task compile_id='985' method='Pathologies selectBranch (II)I' bytes='212' count='55736' iicount='55736' decompiles='2' unstable_if_traps='3' overflow_recompiles='1' stamp='0.960'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='982' compiler='c1' level='3' iicount='55736'/>
<parse method='1387' uses='55736.000000' stamp='0.960'>
<observe trap='unstable_if' count='3' total='3'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1445' nmethods='984' adapters='365' free_code_cache='248812672'/>
<task_done success='1' nmsize='176' count='55736' stamp='0.961'/>
</task>
<task compile_id='986' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='188' backedge_count='191488' iicount='188' decompiles='4' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='0.966'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='984' compiler='c1' level='3' iicount='188'/>
<parse method='1387' uses='188.000000' osr_bci='4' stamp='0.966'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='985' compiler='c2' level='4' iicount='55736'/>
<call method='1389' count='131070' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='194025.000000' stamp='0.966'>
<observe trap='unstable_if' count='3' total='3'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1446' nmethods='985' adapters='365' free_code_cache='248811392'/>
<task_done success='1' nmsize='1008' count='219' backedge_count='223001' inlined_bytes='212' stamp='0.975'/>
</task>
<task compile_id='987' method='Pathologies runBranches (I)I' bytes='27' count='221' backedge_count='224256' iicount='221' decompiles='4' profile_predicate_traps='5' predicate_traps='1' stamp='0.975'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='984' compiler='c1' level='3' iicount='221'/>
<parse method='1387' uses='221.000000' stamp='0.975'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='985' compiler='c2' level='4' iicount='55736'/>
<call method='1389' count='163838' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='226301.000000' stamp='0.975'>
<observe trap='unstable_if' count='3' total='3'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1447' nmethods='986' adapters='365' free_code_cache='248810496'/>
<task_done success='1' nmsize='632' count='259' backedge_count='263006' inlined_bytes='212' stamp='0.984'/>
</task>
<task compile_id='990' method='Pathologies selectBranch (II)I' bytes='212' count='61880' iicount='61880' decompiles='3' unstable_if_traps='6' overflow_recompiles='3' stamp='1.108'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='988' compiler='c1' level='3' iicount='61880'/>
<parse method='1387' uses='61880.000000' stamp='1.108'>
<observe trap='unstable_if' count='6' total='6'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1450' nmethods='989' adapters='365' free_code_cache='248806528'/>
<task_done success='1' nmsize='192' count='61880' stamp='1.109'/>
</task>
<task compile_id='991' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='302' backedge_count='306176' iicount='302' decompiles='6' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.114'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='989' compiler='c1' level='3' iicount='302'/>
<parse method='1387' uses='302.000000' osr_bci='4' stamp='1.114'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='990' compiler='c2' level='4' iicount='61880'/>
<call method='1389' count='245751' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='307954.000000' stamp='1.114'>
<observe trap='unstable_if' count='6' total='6'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1451' nmethods='990' adapters='365' free_code_cache='248804992'/>
<task_done success='1' nmsize='1192' count='332' backedge_count='337006' inlined_bytes='212' stamp='1.124'/>
</task>
<task compile_id='992' method='Pathologies runBranches (I)I' bytes='27' count='341' backedge_count='346007' iicount='341' decompiles='6' profile_predicate_traps='5' predicate_traps='1' stamp='1.126'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='989' compiler='c1' level='3' iicount='341'/>
<parse method='1387' uses='341.000000' stamp='1.126'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='990' compiler='c2' level='4' iicount='61880'/>
<call method='1389' count='285581' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='347797.000000' stamp='1.126'>
<observe trap='unstable_if' count='6' total='6'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1452' nmethods='991' adapters='365' free_code_cache='248803840'/>
<task_done success='1' nmsize='784' count='372' backedge_count='377011' inlined_bytes='212' stamp='1.135'/>
</task>
<task compile_id='995' method='Pathologies selectBranch (II)I' bytes='212' count='68024' iicount='68024' decompiles='4' unstable_if_traps='9' overflow_recompiles='5' stamp='1.260'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='993' compiler='c1' level='3' iicount='68024'/>
<parse method='1387' uses='68024.000000' stamp='1.260'>
<observe trap='unstable_if' count='9' total='9'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1455' nmethods='994' adapters='365' free_code_cache='248799872'/>
<task_done success='1' nmsize='200' count='68024' stamp='1.261'/>
</task>
<task compile_id='996' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='415' backedge_count='420864' iicount='415' decompiles='8' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.266'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='994' compiler='c1' level='3' iicount='415'/>
<parse method='1387' uses='415.000000' osr_bci='4' stamp='1.266'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='995' compiler='c2' level='4' iicount='68024'/>
<call method='1389' count='360432' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='422540.000000' stamp='1.266'>
<observe trap='unstable_if' count='9' total='9'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1456' nmethods='995' adapters='365' free_code_cache='248798336'/>
<task_done success='1' nmsize='1240' count='465' backedge_count='471011' inlined_bytes='212' stamp='1.281'/>
</task>
<task compile_id='997' method='Pathologies runBranches (I)I' bytes='27' count='473' backedge_count='478208' iicount='473' decompiles='8' profile_predicate_traps='5' predicate_traps='1' stamp='1.282'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='994' compiler='c1' level='3' iicount='473'/>
<parse method='1387' uses='473.000000' stamp='1.282'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='995' compiler='c2' level='4' iicount='68024'/>
<call method='1389' count='417776' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='479631.000000' stamp='1.282'>
<observe trap='unstable_if' count='9' total='9'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1457' nmethods='996' adapters='365' free_code_cache='248797184'/>
<task_done success='1' nmsize='872' count='499' backedge_count='505015' inlined_bytes='212' stamp='1.293'/>
</task>
<task compile_id='1000' method='Pathologies selectBranch (II)I' bytes='212' count='74168' iicount='74168' decompiles='5' unstable_if_traps='12' overflow_recompiles='7' stamp='1.415'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='998' compiler='c1' level='3' iicount='74168'/>
<parse method='1387' uses='74168.000000' stamp='1.415'>
<observe trap='unstable_if' count='12' total='12'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1460' nmethods='999' adapters='365' free_code_cache='248793216'/>
<task_done success='1' nmsize='208' count='74168' stamp='1.416'/>
</task>
<task compile_id='1001' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='545' backedge_count='551936' iicount='545' decompiles='10' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.421'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='999' compiler='c1' level='3' iicount='545'/>
<parse method='1387' uses='545.000000' osr_bci='4' stamp='1.421'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1000' compiler='c2' level='4' iicount='74168'/>
<call method='1389' count='491498' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='553443.000000' stamp='1.421'>
<observe trap='unstable_if' count='12' total='12'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1461' nmethods='1000' adapters='365' free_code_cache='248791552'/>
<task_done success='1' nmsize='1304' count='575' backedge_count='582015' inlined_bytes='212' stamp='1.433'/>
</task>
<task compile_id='1002' method='Pathologies runBranches (I)I' bytes='27' count='584' backedge_count='591016' iicount='584' decompiles='10' profile_predicate_traps='5' predicate_traps='1' stamp='1.434'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='999' compiler='c1' level='3' iicount='584'/>
<parse method='1387' uses='584.000000' stamp='1.434'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1000' compiler='c2' level='4' iicount='74168'/>
<call method='1389' count='530577' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='592461.000000' stamp='1.434'>
<observe trap='unstable_if' count='12' total='12'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1462' nmethods='1001' adapters='365' free_code_cache='248790400'/>
<task_done success='1' nmsize='856' count='686' backedge_count='693029' inlined_bytes='212' stamp='1.449'/>
</task>
<task compile_id='1005' method='Pathologies selectBranch (II)I' bytes='212' count='96028' iicount='96028' decompiles='6' unstable_if_traps='15' overflow_recompiles='9' stamp='1.566'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1003' compiler='c1' level='3' iicount='96165'/>
<parse method='1387' uses='96165.000000' stamp='1.566'>
<observe trap='unstable_if' count='15' total='15'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1465' nmethods='1004' adapters='365' free_code_cache='248786432'/>
<task_done success='1' nmsize='224' count='101165' stamp='1.567'/>
</task>
<task compile_id='1006' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='733' backedge_count='741029' iicount='733' decompiles='12' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.570'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1004' compiler='c1' level='3' iicount='733'/>
<parse method='1387' uses='733.000000' osr_bci='4' stamp='1.570'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1005' compiler='c2' level='4' iicount='101165'/>
<call method='1389' count='680575' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='742353.000000' stamp='1.570'>
<observe trap='unstable_if' count='15' total='15'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1466' nmethods='1005' adapters='365' free_code_cache='248784768'/>
<task_done success='1' nmsize='1304' count='815' backedge_count='823029' inlined_bytes='212' stamp='1.585'/>
</task>
<task compile_id='1007' method='Pathologies runBranches (I)I' bytes='27' count='823' backedge_count='831030' iicount='823' decompiles='12' profile_predicate_traps='5' predicate_traps='1' stamp='1.590'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1004' compiler='c1' level='3' iicount='823'/>
<parse method='1387' uses='823.000000' stamp='1.590'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1005' compiler='c2' level='4' iicount='101165'/>
<call method='1389' count='770575' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='832261.000000' stamp='1.590'>
<observe trap='unstable_if' count='15' total='15'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1467' nmethods='1006' adapters='365' free_code_cache='248783616'/>
<task_done success='1' nmsize='864' count='859' backedge_count='867034' inlined_bytes='212' stamp='1.597'/>
</task>
<task compile_id='1010' method='Pathologies selectBranch (II)I' bytes='212' count='107162' iicount='107162' decompiles='7' unstable_if_traps='18' overflow_recompiles='11' stamp='1.738'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1008' compiler='c1' level='3' iicount='107162'/>
<parse method='1387' uses='107162.000000' stamp='1.738'>
<observe trap='unstable_if' count='18' total='18'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1470' nmethods='1009' adapters='365' free_code_cache='248779648'/>
<task_done success='1' nmsize='240' count='112162' stamp='1.738'/>
</task>
<task compile_id='1011' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='904' backedge_count='913034' iicount='904' decompiles='14' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.743'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1009' compiler='c1' level='3' iicount='904'/>
<parse method='1387' uses='904.000000' osr_bci='4' stamp='1.743'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1010' compiler='c2' level='4' iicount='112162'/>
<call method='1389' count='852573' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='914266.000000' stamp='1.743'>
<observe trap='unstable_if' count='18' total='18'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1471' nmethods='1010' adapters='365' free_code_cache='248777984'/>
<task_done success='1' nmsize='1352' count='1074' backedge_count='1083034' inlined_bytes='212' stamp='1.762'/>
</task>
<task compile_id='1012' method='Pathologies runBranches (I)I' bytes='27' count='1076' backedge_count='1084416' iicount='1076' decompiles='14' profile_predicate_traps='5' predicate_traps='1' stamp='1.762'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1009' compiler='c1' level='3' iicount='1076'/>
<parse method='1387' uses='1076.000000' stamp='1.762'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1010' compiler='c2' level='4' iicount='112162'/>
<call method='1389' count='1024573' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1086148.000000' stamp='1.762'>
<observe trap='unstable_if' count='18' total='18'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='2' success='1'/>
<code_cache total_blobs='1472' nmethods='1011' adapters='365' free_code_cache='248776704'/>
<task_done success='1' nmsize='928' count='1208' backedge_count='1217051' inlined_bytes='212' stamp='1.779'/>
</task>
<task compile_id='1015' method='Pathologies selectBranch (II)I' bytes='212' count='119159' iicount='119159' decompiles='8' unstable_if_traps='21' overflow_recompiles='13' stamp='1.879'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1013' compiler='c1' level='3' iicount='119159'/>
<parse method='1387' uses='119159.000000' stamp='1.879'>
<observe trap='unstable_if' count='21' total='21'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1475' nmethods='1014' adapters='365' free_code_cache='248772736'/>
<task_done success='1' nmsize='248' count='124159' stamp='1.880'/>
</task>
<task compile_id='1016' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1255' backedge_count='1265051' iicount='1255' decompiles='16' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='1.885'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1014' compiler='c1' level='3' iicount='1255'/>
<parse method='1387' uses='1255.000000' osr_bci='4' stamp='1.886'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1015' compiler='c2' level='4' iicount='124159'/>
<call method='1389' count='1204571' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1266111.000000' stamp='1.886'>
<observe trap='unstable_if' count='21' total='21'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1476' nmethods='1015' adapters='365' free_code_cache='248771072'/>
<task_done success='1' nmsize='1400' count='1457' backedge_count='1467051' inlined_bytes='212' stamp='1.915'/>
</task>
<task compile_id='1017' method='Pathologies runBranches (I)I' bytes='27' count='1460' backedge_count='1469440' iicount='1460' decompiles='16' profile_predicate_traps='5' predicate_traps='1' stamp='1.915'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1014' compiler='c1' level='3' iicount='1460'/>
<parse method='1387' uses='1460.000000' stamp='1.915'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1015' compiler='c2' level='4' iicount='124159'/>
<call method='1389' count='1409204' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1470649.000000' stamp='1.915'>
<observe trap='unstable_if' count='21' total='21'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='2' success='1'/>
<code_cache total_blobs='1477' nmethods='1016' adapters='365' free_code_cache='248769792'/>
<task_done success='1' nmsize='984' count='1579' backedge_count='1589066' inlined_bytes='212' stamp='1.943'/>
</task>
<task compile_id='1020' method='Pathologies selectBranch (II)I' bytes='212' count='130156' iicount='130156' decompiles='9' unstable_if_traps='24' overflow_recompiles='15' stamp='2.070'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1018' compiler='c1' level='3' iicount='130156'/>
<parse method='1387' uses='130156.000000' stamp='2.070'>
<observe trap='unstable_if' count='24' total='24'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1480' nmethods='1019' adapters='365' free_code_cache='248765824'/>
<task_done success='1' nmsize='256' count='136156' stamp='2.070'/>
</task>
<task compile_id='1021' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1623' backedge_count='1634066' iicount='1623' decompiles='18' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.077'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1019' compiler='c1' level='3' iicount='1623'/>
<parse method='1387' uses='1623.000000' osr_bci='4' stamp='2.077'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1020' compiler='c2' level='4' iicount='136156'/>
<call method='1389' count='1573569' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1635021.000000' stamp='2.077'>
<observe trap='unstable_if' count='24' total='24'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1481' nmethods='1020' adapters='365' free_code_cache='248764160'/>
<task_done success='1' nmsize='1352' count='1676' backedge_count='1687066' inlined_bytes='212' stamp='2.088'/>
</task>
<task compile_id='1022' method='Pathologies runBranches (I)I' bytes='27' count='1680' backedge_count='1690624' iicount='1680' decompiles='18' profile_predicate_traps='5' predicate_traps='1' stamp='2.089'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1019' compiler='c1' level='3' iicount='1680'/>
<parse method='1387' uses='1680.000000' stamp='2.089'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1020' compiler='c2' level='4' iicount='136156'/>
<call method='1389' count='1630569' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1692005.000000' stamp='2.089'>
<observe trap='unstable_if' count='24' total='24'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1482' nmethods='1021' adapters='365' free_code_cache='248762880'/>
<task_done success='1' nmsize='984' count='1710' backedge_count='1721070' inlined_bytes='212' stamp='2.101'/>
</task>
<task compile_id='1025' method='Pathologies selectBranch (II)I' bytes='212' count='141752' iicount='141752' decompiles='10' unstable_if_traps='27' overflow_recompiles='17' stamp='2.285'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1023' compiler='c1' level='3' iicount='141752'/>
<parse method='1387' uses='141752.000000' stamp='2.285'>
<observe trap='unstable_if' count='27' total='27'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1485' nmethods='1024' adapters='365' free_code_cache='248758912'/>
<task_done success='1' nmsize='272' count='141752' stamp='2.285'/>
</task>
<task compile_id='1026' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1775' backedge_count='1787070' iicount='1775' decompiles='20' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.298'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1024' compiler='c1' level='3' iicount='1775'/>
<parse method='1387' uses='1775.000000' osr_bci='4' stamp='2.298'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1025' compiler='c2' level='4' iicount='141752'/>
<call method='1389' count='1726567' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1788014.000000' stamp='2.298'>
<observe trap='unstable_if' count='27' total='27'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1486' nmethods='1025' adapters='365' free_code_cache='248757120'/>
<task_done success='1' nmsize='1432' count='1806' backedge_count='1818070' inlined_bytes='212' stamp='2.314'/>
</task>
<task compile_id='1027' method='Pathologies runBranches (I)I' bytes='27' count='1811' backedge_count='1823071' iicount='1811' decompiles='20' profile_predicate_traps='5' predicate_traps='1' stamp='2.319'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1024' compiler='c1' level='3' iicount='1836'/>
<parse method='1387' uses='1836.000000' stamp='2.326'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1025' compiler='c2' level='4' iicount='141752'/>
<call method='1389' count='1787567' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1848999.000000' stamp='2.326'>
<observe trap='unstable_if' count='27' total='27'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='2' success='1'/>
<code_cache total_blobs='1487' nmethods='1026' adapters='365' free_code_cache='248755712'/>
<task_done success='1' nmsize='1024' count='1856' backedge_count='1868076' inlined_bytes='212' stamp='2.337'/>
</task>
<task compile_id='1030' method='Pathologies selectBranch (II)I' bytes='212' count='148749' iicount='148749' decompiles='11' unstable_if_traps='30' overflow_recompiles='19' stamp='2.531'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1028' compiler='c1' level='3' iicount='148749'/>
<parse method='1387' uses='148749.000000' stamp='2.531'>
<observe trap='unstable_if' count='30' total='30'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1490' nmethods='1029' adapters='365' free_code_cache='248751744'/>
<task_done success='1' nmsize='296' count='154749' stamp='2.532'/>
</task>
<task compile_id='1031' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='1899' backedge_count='1912076' iicount='1899' decompiles='22' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.541'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1029' compiler='c1' level='3' iicount='1899'/>
<parse method='1387' uses='1899.000000' osr_bci='4' stamp='2.541'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1030' compiler='c2' level='4' iicount='154749'/>
<call method='1389' count='1851565' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='1913015.000000' stamp='2.541'>
<observe trap='unstable_if' count='30' total='30'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1491' nmethods='1030' adapters='365' free_code_cache='248749952'/>
<task_done success='1' nmsize='1496' count='1975' backedge_count='1988076' inlined_bytes='212' stamp='2.554'/>
</task>
<task compile_id='1032' method='Pathologies runBranches (I)I' bytes='27' count='2030' backedge_count='2043083' iicount='2030' decompiles='22' profile_predicate_traps='5' predicate_traps='1' stamp='2.562'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1029' compiler='c1' level='3' iicount='2031'/>
<parse method='1387' uses='2031.000000' stamp='2.562'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1030' compiler='c2' level='4' iicount='154749'/>
<call method='1389' count='1983565' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2044985.000000' stamp='2.562'>
<observe trap='unstable_if' count='30' total='30'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1492' nmethods='1031' adapters='365' free_code_cache='248748544'/>
<task_done success='1' nmsize='1056' count='2109' backedge_count='2122092' inlined_bytes='212' stamp='2.574'/>
</task>
<task compile_id='1035' method='Pathologies selectBranch (II)I' bytes='212' count='187746' iicount='187746' decompiles='12' unstable_if_traps='33' overflow_recompiles='21' stamp='2.714'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1033' compiler='c1' level='3' iicount='187746'/>
<parse method='1387' uses='187746.000000' stamp='2.714'>
<observe trap='unstable_if' count='33' total='33'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1495' nmethods='1034' adapters='365' free_code_cache='248744576'/>
<task_done success='1' nmsize='288' count='187746' stamp='2.715'/>
</task>
<task compile_id='1036' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2152' backedge_count='2166092' iicount='2152' decompiles='24' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.717'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1034' compiler='c1' level='3' iicount='2152'/>
<parse method='1387' uses='2152.000000' osr_bci='4' stamp='2.718'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1035' compiler='c2' level='4' iicount='187746'/>
<call method='1389' count='2105563' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2166988.000000' stamp='2.718'>
<observe trap='unstable_if' count='33' total='33'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1496' nmethods='1035' adapters='365' free_code_cache='248742656'/>
<task_done success='1' nmsize='1616' count='2200' backedge_count='2213424' inlined_bytes='212' stamp='2.729'/>
</task>
<task compile_id='1037' method='Pathologies runBranches (I)I' bytes='27' count='2213' backedge_count='2227094' iicount='2213' decompiles='24' profile_predicate_traps='5' predicate_traps='1' stamp='2.734'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1034' compiler='c1' level='3' iicount='2213'/>
<parse method='1387' uses='2213.000000' stamp='2.735'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1035' compiler='c2' level='4' iicount='187746'/>
<call method='1389' count='2166563' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2227976.000000' stamp='2.735'>
<observe trap='unstable_if' count='33' total='33'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1497' nmethods='1036' adapters='365' free_code_cache='248741120'/>
<task_done success='1' nmsize='1168' count='2247' backedge_count='2261098' inlined_bytes='212' stamp='2.746'/>
</task>
<task compile_id='1040' method='Pathologies selectBranch (II)I' bytes='212' count='194743' iicount='194743' decompiles='13' unstable_if_traps='36' overflow_recompiles='23' stamp='2.925'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1038' compiler='c1' level='3' iicount='194743'/>
<parse method='1387' uses='194743.000000' stamp='2.925'>
<observe trap='unstable_if' count='36' total='36'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1500' nmethods='1039' adapters='365' free_code_cache='248737152'/>
<task_done success='1' nmsize='304' count='199835' stamp='2.926'/>
</task>
<task compile_id='1041' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2290' backedge_count='2305098' iicount='2290' decompiles='26' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='2.930'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1039' compiler='c1' level='3' iicount='2290'/>
<parse method='1387' uses='2290.000000' osr_bci='4' stamp='2.930'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1040' compiler='c2' level='4' iicount='199835'/>
<call method='1389' count='2244561' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2305987.000000' stamp='2.930'>
<observe trap='unstable_if' count='36' total='36'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1501' nmethods='1040' adapters='365' free_code_cache='248735232'/>
<task_done success='1' nmsize='1640' count='2458' backedge_count='2473098' inlined_bytes='212' stamp='2.956'/>
</task>
<task compile_id='1042' method='Pathologies runBranches (I)I' bytes='27' count='2490' backedge_count='2504274' iicount='2490' decompiles='26' profile_predicate_traps='5' predicate_traps='1' stamp='2.962'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1039' compiler='c1' level='3' iicount='2490'/>
<parse method='1387' uses='2490.000000' stamp='2.962'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1040' compiler='c2' level='4' iicount='199835'/>
<call method='1389' count='2444561' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2505952.000000' stamp='2.962'>
<observe trap='unstable_if' count='36' total='36'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1502' nmethods='1041' adapters='365' free_code_cache='248733696'/>
<task_done success='1' nmsize='1200' count='2623' backedge_count='2638118' inlined_bytes='212' stamp='2.980'/>
</task>
<task compile_id='1045' method='Pathologies selectBranch (II)I' bytes='212' count='206832' iicount='206832' decompiles='14' unstable_if_traps='39' overflow_recompiles='25' stamp='3.070'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1043' compiler='c1' level='3' iicount='206832'/>
<parse method='1387' uses='206832.000000' stamp='3.070'>
<observe trap='unstable_if' count='39' total='39'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1505' nmethods='1044' adapters='365' free_code_cache='248729728'/>
<task_done success='1' nmsize='320' count='207832' stamp='3.071'/>
</task>
<task compile_id='1046' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2666' backedge_count='2682118' iicount='2666' decompiles='28' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.081'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1044' compiler='c1' level='3' iicount='2666'/>
<parse method='1387' uses='2666.000000' osr_bci='4' stamp='3.081'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1045' compiler='c2' level='4' iicount='207832'/>
<call method='1389' count='2621559' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2682947.000000' stamp='3.081'>
<observe trap='unstable_if' count='39' total='39'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1506' nmethods='1045' adapters='365' free_code_cache='248728320'/>
<task_done success='1' nmsize='1064' count='2707' backedge_count='2723118' inlined_bytes='212' stamp='3.090'/>
</task>
<task compile_id='1047' method='Pathologies runBranches (I)I' bytes='27' count='2715' backedge_count='2731119' iicount='2715' decompiles='28' profile_predicate_traps='5' predicate_traps='1' stamp='3.091'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1044' compiler='c1' level='3' iicount='2715'/>
<parse method='1387' uses='2715.000000' stamp='3.091'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1045' compiler='c2' level='4' iicount='207832'/>
<call method='1389' count='2670559' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2731940.000000' stamp='3.092'>
<observe trap='unstable_if' count='39' total='39'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1507' nmethods='1046' adapters='365' free_code_cache='248727168'/>
<task_done success='1' nmsize='776' count='2740' backedge_count='2756122' inlined_bytes='212' stamp='3.100'/>
</task>
<task compile_id='1050' method='Pathologies selectBranch (II)I' bytes='212' count='219413' iicount='219413' decompiles='15' unstable_if_traps='42' overflow_recompiles='27' stamp='3.271'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1048' compiler='c1' level='2' iicount='219413'/>
<parse method='1387' uses='219413.000000' stamp='3.271'>
<observe trap='unstable_if' count='42' total='42'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1510' nmethods='1049' adapters='365' free_code_cache='248723968'/>
<task_done success='1' nmsize='344' count='219413' stamp='3.272'/>
</task>
<task compile_id='1051' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2788' backedge_count='2804736' iicount='2788' decompiles='30' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.277'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1049' compiler='c1' level='3' iicount='2788'/>
<parse method='1387' uses='2788.000000' osr_bci='4' stamp='3.277'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1050' compiler='c2' level='4' iicount='219413'/>
<call method='1389' count='2744171' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2805555.000000' stamp='3.277'>
<observe trap='unstable_if' count='42' total='42'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1511' nmethods='1050' adapters='365' free_code_cache='248722560'/>
<task_done success='1' nmsize='1080' count='2788' backedge_count='2804736' inlined_bytes='212' stamp='3.282'/>
</task>
<task compile_id='1052' method='Pathologies runBranches (I)I' bytes='27' count='2824' backedge_count='2841127' iicount='2824' decompiles='30' profile_predicate_traps='5' predicate_traps='1' stamp='3.286'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1049' compiler='c1' level='3' iicount='2824'/>
<parse method='1387' uses='2824.000000' stamp='3.286'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1050' compiler='c2' level='4' iicount='219413'/>
<call method='1389' count='2780557' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2841945.000000' stamp='3.286'>
<observe trap='unstable_if' count='42' total='42'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1512' nmethods='1051' adapters='365' free_code_cache='248721408'/>
<task_done success='1' nmsize='808' count='2851' backedge_count='2868130' inlined_bytes='212' stamp='3.294'/>
</task>
<task compile_id='1056' method='Pathologies selectBranch (II)I' bytes='212' count='225280' iicount='225280' decompiles='16' unstable_if_traps='45' overflow_recompiles='29' stamp='3.468'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1055' compiler='c1' level='3' iicount='225280'/>
<parse method='1387' uses='225280.000000' stamp='3.469'>
<observe trap='unstable_if' count='45' total='45'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1516' nmethods='1055' adapters='365' free_code_cache='248716672'/>
<task_done success='1' nmsize='376' count='225280' stamp='3.469'/>
</task>
<task compile_id='1057' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='2894' backedge_count='2911232' iicount='2894' decompiles='32' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.475'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1054' compiler='c1' level='3' iicount='2894'/>
<parse method='1387' uses='2894.000000' osr_bci='4' stamp='3.475'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1056' compiler='c2' level='4' iicount='225280'/>
<call method='1389' count='2850657' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2912037.000000' stamp='3.475'>
<observe trap='unstable_if' count='45' total='45'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1517' nmethods='1056' adapters='365' free_code_cache='248715264'/>
<task_done success='1' nmsize='1096' count='2924' backedge_count='2942130' inlined_bytes='212' stamp='3.484'/>
</task>
<task compile_id='1058' method='Pathologies runBranches (I)I' bytes='27' count='2927' backedge_count='2945131' iicount='2927' decompiles='32' profile_predicate_traps='5' predicate_traps='1' stamp='3.487'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1054' compiler='c1' level='3' iicount='2953'/>
<parse method='1387' uses='2953.000000' stamp='3.490'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1056' compiler='c2' level='4' iicount='225280'/>
<call method='1389' count='2910555' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='2971946.000000' stamp='3.490'>
<observe trap='unstable_if' count='45' total='45'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1518' nmethods='1057' adapters='365' free_code_cache='248714112'/>
<task_done success='1' nmsize='824' count='2984' backedge_count='3001605' inlined_bytes='212' stamp='3.499'/>
</task>
<task compile_id='1061' method='Pathologies selectBranch (II)I' bytes='212' count='231424' iicount='231424' decompiles='17' unstable_if_traps='48' overflow_recompiles='31' stamp='3.659'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1059' compiler='c1' level='3' iicount='231424'/>
<parse method='1387' uses='231424.000000' stamp='3.660'>
<observe trap='unstable_if' count='48' total='48'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1521' nmethods='1060' adapters='365' free_code_cache='248710144'/>
<task_done success='1' nmsize='392' count='231424' stamp='3.661'/>
</task>
<task compile_id='1062' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3042' backedge_count='3061138' iicount='3042' decompiles='34' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.673'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1060' compiler='c1' level='3' iicount='3042'/>
<parse method='1387' uses='3042.000000' osr_bci='4' stamp='3.673'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1061' compiler='c2' level='4' iicount='231424'/>
<call method='1389' count='3000553' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='3061953.000000' stamp='3.673'>
<observe trap='unstable_if' count='48' total='48'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1522' nmethods='1061' adapters='365' free_code_cache='248708736'/>
<task_done success='1' nmsize='1112' count='3071' backedge_count='3090138' inlined_bytes='212' stamp='3.685'/>
</task>
<task compile_id='1063' method='Pathologies runBranches (I)I' bytes='27' count='3101' backedge_count='3120142' iicount='3101' decompiles='34' profile_predicate_traps='5' predicate_traps='1' stamp='3.694'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1060' compiler='c1' level='3' iicount='3101'/>
<parse method='1387' uses='3101.000000' stamp='3.694'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1061' compiler='c2' level='4' iicount='231424'/>
<call method='1389' count='3059553' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='3120945.000000' stamp='3.694'>
<observe trap='unstable_if' count='48' total='48'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1523' nmethods='1062' adapters='365' free_code_cache='248707584'/>
<task_done success='1' nmsize='840' count='3111' backedge_count='3130143' inlined_bytes='212' stamp='3.701'/>
</task>
<task compile_id='1066' method='Pathologies selectBranch (II)I' bytes='212' count='237568' iicount='237568' decompiles='18' unstable_if_traps='51' overflow_recompiles='33' stamp='3.895'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1064' compiler='c1' level='3' iicount='237568'/>
<parse method='1387' uses='237568.000000' stamp='3.895'>
<observe trap='unstable_if' count='51' total='51'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
<bc code='160' bci='202'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1526' nmethods='1065' adapters='365' free_code_cache='248703616'/>
<task_done success='1' nmsize='408' count='237568' stamp='3.896'/>
</task>
<task compile_id='1067' compile_kind='osr' method='Pathologies runBranches (I)I' bytes='27' count='3154' backedge_count='3173376' iicount='3154' decompiles='36' profile_predicate_traps='5' predicate_traps='1' osr_bci='4' stamp='3.906'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1065' compiler='c1' level='3' iicount='3154'/>
<parse method='1387' uses='3154.000000' osr_bci='4' stamp='3.907'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='162' bci='8'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1066' compiler='c2' level='4' iicount='237568'/>
<call method='1389' count='3112784' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='3174174.000000' stamp='3.907'>
<observe trap='unstable_if' count='51' total='51'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
<bc code='160' bci='202'/>
</parse>
</parse>
<regalloc attempts='0' success='1'/>
<code_cache total_blobs='1527' nmethods='1066' adapters='365' free_code_cache='248702080'/>
<task_done success='1' nmsize='1160' count='3188' backedge_count='3208143' inlined_bytes='212' stamp='3.921'/>
</task>
<task compile_id='1068' method='Pathologies runBranches (I)I' bytes='27' count='3195' backedge_count='3214336' iicount='3195' decompiles='36' profile_predicate_traps='5' predicate_traps='1' stamp='3.926'>
<type id='1210' name='int'/>
<klass id='1386' name='Pathologies' flags='1'/>
<method id='1387' holder='1386' name='runBranches' return='1210' arguments='1210' flags='8' bytes='27' compile_id='1065' compiler='c1' level='3' iicount='3195'/>
<parse method='1387' uses='3195.000000' stamp='3.926'>
<observe trap='profile_predicate' count='5' total='5'/>
<observe trap='predicate' count='1' total='1'/>
<bc code='162' bci='8'/>
<observe trap='predicate' count='1'/>
<observe trap='profile_predicate' count='5'/>
<bc code='184' bci='14'/>
<method id='1389' holder='1386' name='selectBranch' return='1210' arguments='1210 1210' flags='8' bytes='212' compile_id='1066' compiler='c2' level='4' iicount='237568'/>
<call method='1389' count='3153744' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1389' uses='3215128.000000' stamp='3.926'>
<observe trap='unstable_if' count='51' total='51'/>
<bc code='154' bci='1'/>
<bc code='160' bci='10'/>
<bc code='160' bci='19'/>
<bc code='160' bci='28'/>
<bc code='160' bci='38'/>
<bc code='160' bci='48'/>
<bc code='160' bci='59'/>
<bc code='160' bci='70'/>
<bc code='160' bci='81'/>
<bc code='160' bci='92'/>
<bc code='160' bci='103'/>
<bc code='160' bci='114'/>
<bc code='160' bci='125'/>
<bc code='160' bci='136'/>
<bc code='160' bci='147'/>
<bc code='160' bci='158'/>
<bc code='160' bci='169'/>
<bc code='160' bci='180'/>
<bc code='160' bci='191'/>
<bc code='160' bci='202'/>
</parse>
<bc code='162' bci='8'/>
</parse>
<regalloc attempts='1' success='1'/>
<code_cache total_blobs='1528' nmethods='1067' adapters='365' free_code_cache='248700928'/>
<task_done success='1' nmsize='848' count='3210' backedge_count='3229796' inlined_bytes='212' stamp='3.939'/>
</task>
<fragment>
<![CDATA[
<task compile_id='1172' method='jdk.internal.classfile.impl.SplitConstantPool internalAdd (Ljava/lang/classfile/constantpool/PoolEntry;I)Ljava/lang/classfile/constantpool/PoolEntry;' bytes='78' count='6303' iicount='6303' decompiles='1' array_check_traps='4' stamp='4.194'>
<klass id='1387' name='java.lang.classfile.constantpool.PoolEntry' flags='1537'/>
<type id='1210' name='int'/>
<klass id='1386' name='jdk.internal.classfile.impl.SplitConstantPool' flags='17'/>
<method id='1388' holder='1386' name='internalAdd' return='1387' arguments='1387 1210' flags='2' bytes='78' iicount='6303'/>
<parse method='1388' uses='6303.000000' stamp='4.194'>
<observe trap='array_check' count='4' total='4'/>
<bc code='190' bci='17'/>
<bc code='164' bci='18'/>
<bc code='83' bci='46'/>
<observe trap='array_check' count='4'/>
<observe trap='array_check' count='4'/>
<hot_throw preallocated='1' reason='array_check'/>
<bc code='185' bci='53'/>
<klass id='1390' name='jdk.internal.classfile.impl.AbstractPoolEntry$Utf8EntryImpl' flags='25'/>
<klass id='1391' name='jdk.internal.classfile.impl.AbstractPoolEntry$ClassEntryImpl' flags='25'/>
<method id='1396' holder='1387' name='width' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1396' count='5910' prof_factor='1.000000' virtual='1' inline='1' receiver='1390' receiver_count='3170' receiver2='1391' receiver2_count='913'/>
<inline_fail reason='virtual call'/>
<virtual_call bci='53'/>
<bc code='182' bci='63'/>
<klass id='1392' name='jdk.internal.classfile.impl.EntryMap' flags='17'/>
<method id='1397' holder='1386' name='map' return='1392' flags='2' bytes='161' compile_id='695' compiler='c2' level='4' iicount='7349'/>
<call method='1397' count='5910' prof_factor='1.000000' inline='1'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='63' exact='0' klass='1386'/>
<parse method='1397' uses='6307.000000' stamp='4.195'>
<bc code='199' bci='11'/>
<bc code='184' bci='26'/>
<klass id='1404' name='java.lang.Math' flags='17'/>
<method id='1405' holder='1404' name='max' return='1210' arguments='1210 1210' flags='9' bytes='11' compile_id='251' compiler='c1' level='3' iicount='4414'/>
<call method='1405' count='54' prof_factor='0.858212' inline='1'/>
<intrinsic id='_max' nodes='1'/>
<bc code='183' bci='31'/>
<type id='1212' name='void'/>
<type id='1206' name='float'/>
<method id='1406' holder='1392' name='&lt;init&gt;' return='1212' arguments='1210 1206' flags='1' bytes='86' iicount='72'/>
<call method='1406' count='54' prof_factor='0.858212' inline='1'/>
<klass id='1411' name='java.lang.IllegalArgumentException' flags='1'/>
<uncommon_trap method='1406' bci='16' reason='unloaded' action='reinterpret' index='7' debug_id='0' klass='1411'/>
<uncommon_trap method='1406' bci='30' reason='unloaded' action='reinterpret' index='7' debug_id='0' klass='1411'/>
<inline_success reason='inline (hot)'/>
<parse method='1406' uses='48.000000' stamp='4.195'>
<bc code='183' bci='1'/>
<klass id='1217' name='java.lang.Object' flags='1'/>
<method id='1410' holder='1217' name='&lt;init&gt;' return='1212' flags='1' bytes='1' compile_id='11' compiler='c2' level='4' iicount='157564'/>
<call method='1410' count='-1' prof_factor='0.666667' inline='1'/>
<inline_success reason='inline (hot)'/>
<parse method='1410' uses='-1.000000' stamp='4.195'>
</parse>
<bc code='184' bci='42'/>
<method id='1412' holder='1392' name='arraySize' return='1210' arguments='1210 1206' flags='9' bytes='71' iicount='72'/>
<call method='1412' count='-1' prof_factor='0.666667' inline='1'/>
<uncommon_trap method='1412' bci='27' reason='unloaded' action='reinterpret' index='7' debug_id='0' klass='1411'/>
<inline_success reason='inline (hot)'/>
<parse method='1412' uses='-1.000000' stamp='4.195'>
<bc code='184' bci='8'/>
<type id='1207' name='double'/>
<method id='1415' holder='1404' name='ceil' return='1207' arguments='1207' flags='9' bytes='5' iicount='398'/>
<call method='1415' count='-1' prof_factor='1.000000' inline='1'/>
<intrinsic id='_ceil' nodes='1'/>
<bc code='184' bci='12'/>
<type id='1211' name='long'/>
<method id='1416' holder='1392' name='nextPowerOfTwo' return='1211' arguments='1211' flags='9' bytes='10' iicount='126'/>
<call method='1416' count='-1' prof_factor='1.000000' inline='1'/>
<inline_fail reason='low call site frequency'/>
<direct_call bci='12'/>
<bc code='184' bci='15'/>
<method id='1417' holder='1404' name='max' return='1211' arguments='1211 1211' flags='9' bytes='12' iicount='82'/>
<call method='1417' count='-1' prof_factor='1.000000' inline='1'/>
<intrinsic id='_maxL' nodes='1'/>
<bc code='187' bci='27'/>
</parse>
</parse>
<bc code='162' bci='43'/>
<bc code='184' bci='106'/>
<call method='1405' count='54' prof_factor='0.858212' inline='1'/>
<intrinsic id='_max' nodes='1'/>
<bc code='162' bci='115'/>
</parse>
<bc code='185' bci='68'/>
<method id='1398' holder='1387' name='index' return='1210' flags='1025' bytes='0' iicount='1'/>
<call method='1398' count='5910' prof_factor='1.000000' virtual='1' inline='1' receiver='1390' receiver_count='3170' receiver2='1391' receiver2_count='913'/>
<inline_fail reason='virtual call'/>
<virtual_call bci='68'/>
<bc code='182' bci='73'/>
<method id='1399' holder='1392' name='put' return='1212' arguments='1210 1210' flags='1' bytes='186' compile_id='1125' compiler='c2' level='4' iicount='5787'/>
<call method='1399' count='5910' prof_factor='1.000000' inline='1'/>
<uncommon_trap method='1399' bci='4' reason='unloaded' action='reinterpret' index='7' debug_id='0' klass='1411'/>
<inline_success reason='inline (hot)'/>
<predicted_call bci='73' exact='0' klass='1392'/>
<parse method='1399' uses='6307.000000' stamp='4.195'>
<bc code='154' bci='1'/>
<bc code='46' bci='32'/>
<bc code='154' bci='37'/>
<bc code='79' bci='44'/>
<bc code='79' bci='51'/>
<bc code='161' bci='60'/>
<bc code='160' bci='89'/>
<bc code='46' bci='115'/>
<bc code='154' bci='120'/>
<bc code='160' bci='172'/>
<bc code='46' bci='180'/>
<bc code='160' bci='182'/>
<bc code='46' bci='115'/>
<bc code='154' bci='120'/>
<bc code='79' bci='127'/>
<bc code='79' bci='134'/>
<bc code='161' bci='143'/>
</parse>
</parse>
]]>
</fragment>
</compilation_log>
<hotspot_log_done stamp='4.218'/>
</hotspot_log>
